package org.tilewright.runtime;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.common.notify.Adapter;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.tilewright.model.Animation;
import org.tilewright.model.Component;
import org.tilewright.model.Sprite;
import org.tilewright.model.tree.Nodes;

/** Steps sprites through the animations that scripts play, and through those that play once. */
public final class SpriteAnimations implements Behaviour {
    /** Hangs on a sprite. */
    private static final class Playing extends AdapterImpl {
        private final Animation animation;
        private long age;

        Playing(Animation animation) {
            this.animation = animation;
        }
    }

    /** Plays from the first frame, unless it is playing already. */
    static void play(Sprite sprite, Animation animation) {
        if (!current(sprite).equals(Optional.of(animation.getName()))
                || playing(sprite).isEmpty()) {
            stop(sprite);
            sprite.eAdapters().add(new Playing(animation));
            sprite.setFrame(animation.getFrames().frames().getFirst());
        }
    }

    static void stop(Sprite sprite) {
        sprite.eAdapters().removeIf(Playing.class::isInstance);
        sprite.setPlaying("");
    }

    static Optional<String> current(Sprite sprite) {
        return sprite.getPlaying().isEmpty()
                ? playing(sprite).map(it -> it.animation.getName())
                : Optional.of(sprite.getPlaying());
    }

    private static Optional<Playing> playing(Sprite sprite) {
        for (Adapter each : sprite.eAdapters()) {
            if (each instanceof Playing playing) {
                return Optional.of(playing);
            }
        }
        return Optional.empty();
    }

    @Override
    public void tick(Game game, Component component) {
        Sprite sprite = (Sprite) component;
        if (!sprite.getPlaying().isEmpty()) {
            // The renderer loops what the scene names, by the scene's clock. What plays once counts from now.
            sprite.eAdapters().removeIf(Playing.class::isInstance);
            sprite.getAnimations().stream()
                    .filter(each -> !each.isLoop() && each.getName().equals(sprite.getPlaying()))
                    .findFirst()
                    .ifPresent(once -> play(sprite, once));
        }
        playing(sprite).ifPresent(playing -> {
            List<Integer> frames = playing.animation.getFrames().frames();
            long step = (long) (++playing.age * Stage.TICK * playing.animation.getRate() + 1e-9);
            if (playing.animation.isLoop() || step < frames.size()) {
                sprite.setFrame(frames.get((int) (step % frames.size())));
            } else {
                stop(sprite);
                sprite.setFrame(frames.getLast());
                game.send(Nodes.of(sprite), "onAnimationEnd", playing.animation.getName());
            }
        });
    }
}
