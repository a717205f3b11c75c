package org.tilewright.render;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import org.tilewright.assets.Cameras;
import org.tilewright.model.Camera;
import org.tilewright.model.Component;
import org.tilewright.model.Sprite;
import org.tilewright.render.gl.Region;

/** The pictures that cameras draw for sprites to show. */
final class Targets implements AutoCloseable {
    private final Map<String, Target> targets = new HashMap<>();

    /** @param beat which of its camera's periods it was drawn in */
    private record Target(Camera camera, Offscreen picture, double beat) {}

    /**
     * Draws those that some drawables show, and drops the others.
     *
     * @param time in seconds, or empty to draw them whatever their rates
     * @return whether any was drawn
     */
    boolean update(List<Drawable> all, OptionalDouble time, BiConsumer<Camera, Offscreen> painter) {
        Map<String, Camera> wanted = new HashMap<>();
        for (Drawable drawable : all) {
            if (drawable.component() instanceof Sprite sprite
                    && !sprite.getTarget().isEmpty()
                    && !wanted.containsKey(sprite.getTarget())) {
                Cameras.shownBy(sprite).ifPresent(camera -> wanted.put(sprite.getTarget(), camera));
            }
        }
        for (String name : List.copyOf(targets.keySet())) {
            Target old = Objects.requireNonNull(targets.get(name));
            if (!old.camera.equals(wanted.get(name))
                    || old.picture.width() != old.camera.getWidth()
                    || old.picture.height() != old.camera.getHeight()) {
                targets.remove(name);
                old.picture.close();
            }
        }
        boolean drew = false;
        for (Camera camera : wanted.values()) {
            Target old = targets.get(camera.getTarget());
            double beat = time.isEmpty() || camera.getHz() == 0
                    ? Double.NaN
                    : Math.floor(time.getAsDouble() * camera.getHz() + 1e-9);
            if (old == null || old.beat != beat) {
                Offscreen picture = old == null ? new Offscreen(camera.getWidth(), camera.getHeight()) : old.picture;
                targets.put(camera.getTarget(), new Target(camera, picture, beat));
                painter.accept(camera, picture);
                drew = true;
            }
        }
        return drew;
    }

    /** What a component shows in place of its own art. */
    Optional<Region> shownBy(Component component) {
        // A framebuffer's first row is its bottom one.
        return component instanceof Sprite sprite && !targets.isEmpty()
                ? Optional.ofNullable(targets.get(sprite.getTarget()))
                        .map(it -> new Region(it.picture.texture(), 0, 1, 1, 0, false))
                : Optional.empty();
    }

    @Override
    public void close() {
        targets.values().forEach(each -> each.picture.close());
        targets.clear();
    }
}
