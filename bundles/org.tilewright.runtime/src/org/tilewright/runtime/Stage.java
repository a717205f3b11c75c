package org.tilewright.runtime;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.model.Animation;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Sprite;
import org.tilewright.model.Tilemap;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
import org.tilewright.runtime.lua.Values;
import org.tilewright.runtime.physics.Hit;
import org.tilewright.runtime.physics.Physics;
import org.tilewright.runtime.physics.Touch;

/** One scene while it plays. */
final class Stage {
    static final double TICK = 1.0 / Game.RATE;

    final AssetPath path;
    final Scene scene;
    final Physics physics;
    final Scripts scripts;
    final Timers timers;
    final Lookout lookout;
    final Buttons buttons;
    /** Ticks that were not paused. */
    long ticks;

    private final Game game;
    private final Map<Tilemap, LiveLayer> layers = new LinkedHashMap<>();
    private final Map<Sprite, Playing> animations = new LinkedHashMap<>();
    private final Set<Node> present = new HashSet<>();
    private Map<Touch, Hit> touches = Map.of();
    private boolean busy;

    private record Playing(Animation animation, long since) {}

    Stage(Game game, AssetPath path, Scene source) {
        this.game = game;
        this.path = path;
        scene = EcoreUtil.copy(source);
        physics = new Physics(game.assets, game.settings().getIgnoredPairs());
        scripts = new Scripts(game);
        timers = new Timers(scripts);
        lookout = new Lookout(this, game.assets);
        buttons = new Buttons(game, this);
        adopt(scene.getRoot(), path);
    }

    /** Brings a subtree that is new in the scene to life. */
    void adopt(Node root, AssetPath from) {
        game.assets.expandInstances(root, from);
        below(root).forEach(node -> {
            present.add(node);
            physics.adopt(node);
            scripts.adopt(node);
        });
    }

    /** A subtree in tree order, with the nodes of its instances. */
    static Stream<Node> below(Node root) {
        return Stream.<Node>of(root).mapMulti(Stage::visit);
    }

    private static void visit(Node node, Consumer<Node> visitor) {
        visitor.accept(node);
        Nodes.children(node).forEach(child -> visit(child, visitor));
    }

    boolean has(Node node) {
        return present.contains(node);
    }

    void destroy(Node node) {
        // An instance is nothing without its root.
        Node gone = node.eContainer() instanceof Scene ? Nodes.parent(node).orElse(node) : node;
        below(gone).forEach(each -> {
            present.remove(each);
            physics.remove(each);
            scripts.remove(each);
            each.getComponents().forEach(part -> Stream.of(layers, animations).forEach(map -> map.remove(part)));
        });
        EcoreUtil.remove(gone);
    }

    LiveLayer layer(Tilemap layer) {
        return layers.computeIfAbsent(layer, it -> new LiveLayer(it, game.assets));
    }

    /** Writes the cells that scripts have set into the model. */
    void flush() {
        layers.values().forEach(LiveLayer::flush);
    }

    /** Plays from the first frame, unless it is playing already. */
    void play(Sprite sprite, Animation animation) {
        Playing now = animations.get(sprite);
        if (now == null || now.animation != animation) {
            animations.put(sprite, new Playing(animation, ticks));
            sprite.setPlaying("");
            sprite.setFrame(animation.getFrames().frames().getFirst());
        }
    }

    void stop(Sprite sprite) {
        animations.remove(sprite);
        sprite.setPlaying("");
    }

    boolean isBusy() {
        return busy;
    }

    void tick() {
        busy = true;
        boolean first = ticks == 0;
        scripts.startNew();
        if (!game.paused) {
            if (first) {
                warnOfGhostLayers();
            }
            scripts.callAll("fixedUpdate", TICK);
            flush();
            collide();
            ticks++;
            timers.advance();
            animate();
        }
        buttons.advance();
        scripts.callAll("update", game.paused ? 0 : TICK);
        scripts.callAll("lateUpdate", game.paused ? 0 : TICK);
        lookout.advance();
        busy = false;
    }

    private void warnOfGhostLayers() {
        flush();
        below(scene.getRoot())
                .flatMap(node -> Nodes.component(node, Tilemap.class).stream())
                .filter(layer -> !Physics.isSolid(layer)
                        && game.assets.colliders(layer).counts().solid() > 0)
                .forEach(layer -> game.warn(path + ": warning: the layer \""
                        + Nodes.of(layer).getName() + "\" has solid tiles but is not Collidable"));
    }

    private void collide() {
        Map<Touch, Hit> before = touches;
        touches = physics.step();
        before.forEach((touch, hit) -> {
            if (!touches.containsKey(touch)) {
                tell(touch, touch.trigger() ? "onTriggerExit" : "onCollisionExit", hit);
            }
        });
        touches.forEach((touch, hit) -> {
            if (has(touch.other())) {
                tell(
                        touch,
                        before.containsKey(touch)
                                ? touch.trigger() ? "onTriggerStay" : "onCollisionStay"
                                : touch.trigger() ? "onTriggerEnter" : "onCollisionEnter",
                        hit);
            }
        });
    }

    private void tell(Touch touch, String callback, Hit hit) {
        scripts.call(touch.node(), callback, () -> Values.all(game.api.of(touch.other()), game.api.of(hit)));
    }

    private void animate() {
        new LinkedHashMap<>(animations).forEach((sprite, playing) -> {
            List<Integer> frames = playing.animation.getFrames().frames();
            long step = (long) ((ticks - playing.since) * TICK * playing.animation.getRate() + 1e-9);
            if (playing.animation.isLoop() || step < frames.size()) {
                sprite.setFrame(frames.get((int) (step % frames.size())));
            } else if (animations.remove(sprite, playing)) {
                sprite.setFrame(frames.getLast());
                scripts.call(Nodes.of(sprite), "onAnimationEnd", () -> Values.all(playing.animation.getName()));
            }
        });
    }
}
