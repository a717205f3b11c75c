package org.tilewright.runtime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.joml.Vector2dc;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Tilemap;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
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
    final Behaviours behaviours;
    final Lookout lookout;
    final Buttons buttons;
    /** Ticks that were not paused. */
    long ticks;

    private final Game game;
    private final Map<Tilemap, LiveLayer> layers = new LinkedHashMap<>();

    private final Set<Node> present = new HashSet<>();

    /** In tree order. It is empty until it is next needed. */
    private final Map<String, List<Node>> named = new HashMap<>();

    private Optional<Vector2dc> entrance = Optional.empty();
    private Map<Touch, Hit> touches = Map.of();
    private boolean busy;

    Stage(Game game, AssetPath path, Scene source) {
        this.game = game;
        this.path = path;
        scene = EcoreUtil.copy(source);
        physics = new Physics(game.assets, game.settings().getIgnoredPairs());
        scripts = new Scripts(game);
        timers = new Timers(scripts);
        lookout = new Lookout(this, game.assets);
        buttons = new Buttons(game, this);
        behaviours = new Behaviours(game, Contributions.of("behaviours"));
        adopt(scene.getRoot(), path);
    }

    /** Brings a subtree that is new in the scene to life. */
    void adopt(Node root, AssetPath from) {
        game.assets.expandInstances(root, from);
        below(root).forEach(this::adopt);
    }

    /** Takes in a node that is new, or has a new component. */
    void adopt(Node node) {
        if (present.add(node)) {
            renamed();
        }
        physics.adopt(node);
        scripts.adopt(node);
        behaviours.adopt(node);
        buttons.adopt(node);
    }

    /** Brings the nodes that Aseprite files show up to date, and drops what is known of art. */
    void takeUpArt() {
        flush();
        List<Node> before = below(scene.getRoot()).toList();
        game.assets.aseprite().update(scene.getRoot());
        Set<Node> now = below(scene.getRoot()).collect(Collectors.toSet());
        before.stream().filter(node -> !now.contains(node)).forEach(this::forget);
        below(scene.getRoot()).forEach(this::adopt);
        layers.values().forEach(LiveLayer::forget);
    }

    List<Node> named(String name) {
        if (named.isEmpty()) {
            below(scene.getRoot())
                    .forEach(node -> named.computeIfAbsent(node.getName(), it -> new ArrayList<>())
                            .add(node));
        }
        return named.getOrDefault(name, List.of());
    }

    void renamed() {
        named.clear();
    }

    /** Puts the player at a place, and again when scripts have started, which may move it or say who it is. */
    void enterAt(Vector2dc place) {
        entrance = Optional.of(place);
        placePlayer();
    }

    private boolean placePlayer() {
        Optional<Node> player = below(scene.getRoot())
                .filter(node -> node.getTags().contains("player"))
                .findFirst()
                .or(lookout::target);
        player.ifPresent(node -> entrance.ifPresent(place -> {
            NodeApi.place(node, place);
            physics.moved(node);
        }));
        return player.isPresent();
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
        below(gone).toList().forEach(this::forget);
        EcoreUtil.remove(gone);
    }

    private void forget(Node node) {
        behaviours.remove(node);
        present.remove(node);
        physics.remove(node);
        scripts.remove(node);
        Nodes.component(node, Tilemap.class).ifPresent(layers::remove);
        renamed();
    }

    LiveLayer layer(Tilemap layer) {
        return layers.computeIfAbsent(layer, it -> new LiveLayer(it, game.assets));
    }

    /** Writes the cells that scripts have set into the model. */
    void flush() {
        layers.values().forEach(LiveLayer::flush);
    }

    boolean isBusy() {
        return busy;
    }

    void tick() {
        busy = true;
        boolean first = ticks == 0;
        scripts.startNew();
        if (entrance.isPresent() && !placePlayer()) {
            game.warn(path + ": warning: no node is tagged player or followed by the camera, so none was moved");
        }
        entrance = Optional.empty();
        if (!game.paused) {
            if (first) {
                warnOfGhostLayers();
            }
            scripts.callAll("fixedUpdate", TICK);
            flush();
            Map<Touch, Hit> before = touches;
            touches = physics.step();
            ticks++;
            Callbacks.tell(this, game.api, before, touches);
            timers.advance();
            behaviours.tick();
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
                .filter(layer -> !Physics.isSolid(layer) && layer(layer).hasSolidTiles())
                .forEach(layer -> game.warn(path + ": warning: the layer \""
                        + Nodes.of(layer).getName() + "\" has solid tiles but is not Collidable"));
    }
}
