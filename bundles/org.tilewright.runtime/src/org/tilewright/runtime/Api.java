package org.tilewright.runtime;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.model.Document;
import org.tilewright.model.Node;
import org.tilewright.model.Property;
import org.tilewright.model.Scene;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.NodeRef;
import org.tilewright.model.values.ProblemException;
import org.tilewright.runtime.lua.Arg;
import org.tilewright.runtime.lua.Binding;
import org.tilewright.runtime.lua.Formats;
import org.tilewright.runtime.lua.TableType;
import org.tilewright.runtime.lua.Values;
import org.tilewright.runtime.physics.Hit;

/** The Lua API of one game, and what its parts share: how values cross between Lua and the scene. */
final class Api {
    /** As far as a file can place a node. */
    static final double FAR = 1e9;

    final Game game;
    final Binding<Node> nodes = new Binding<>("Node", "node", Node.class);
    final Binding<LiveLayer> tilemaps = new Binding<>("Tilemap", "tm", LiveLayer.class);
    final Binding<Vector2d> vectors = new Binding<>("vec2", "v", Vector2d.class);
    final Binding<Timers.Timer> timers = new Binding<>("Timer", "timer", Timers.Timer.class);
    final Binding<Sounds.Sound> sounds = new Binding<>("Sound", "sound", Sounds.Sound.class);

    final TableType components = nodes.table(ApiEntry.COMPONENTS, "components");
    private final List<Binding<Game>> installed = new ArrayList<>();
    private final Binding<Game> stepping = new Binding<>("Globals", "", Game.class);

    Api(Game game) {
        this.game = game;
        Binding<Game> globals = module("");
        GlobalApi.declare(this, globals);
        TimeApi.declare(this, globals, stepping);
        Callbacks.declare(globals);
        VectorApi.declare(this, globals);
        ModuleApi.declare(this);
        NodeApi.declare(this);
        ComponentApi.declare(this);
        CameraApi.declare(this);
        LookApi.declare(this);
        AudioApi.declare(this);
        TilemapApi.declare(this);
        installed.forEach(each -> each.install(game.lua.globals(), game));
        Contributions.of("modules").forEach(this::contribute);
    }

    private void contribute(IConfigurationElement element) {
        Contributions.attempt(element, game, () -> {
            String name = Objects.requireNonNullElse(element.getAttribute("name"), "");
            if (!name.matches("[A-Za-z_]\\w*") || !game.lua.globals().get(name).isnil()) {
                throw new IllegalArgumentException("the name '" + name + "' is taken, or is not a Lua name");
            }
            Binding<Game> module = new Binding<>(name, name, Game.class);
            module.setPlugin(element.getContributor().getName());
            ((LuaModule) element.createExecutableExtension("class")).declare(module, game);
            module.install(game.lua.globals(), game);
            installed.add(module);
        });
    }

    Binding<Game> module(String name) {
        installed.add(new Binding<>(name.isEmpty() ? "Globals" : name, name, Game.class));
        return installed.getLast();
    }

    List<ApiEntry> entries() {
        return Stream.concat(installed.stream(), Stream.of(stepping, nodes, tilemaps, vectors, timers, sounds))
                .flatMap(binding -> binding.entries().stream())
                .toList();
    }

    /** The globals of a file that is run against a scene, and is on no node. */
    LuaTable fileEnvironment() {
        LuaTable environment = game.lua.environment();
        stepping.install(environment, game);
        return environment;
    }

    Stage stage() {
        return game.stage();
    }

    LuaValue of(Node node) {
        return nodes.wrap(node);
    }

    LuaValue of(Vector2dc vector) {
        return vectors.wrap(new Vector2d(vector).add(0, 0));
    }

    LuaValue of(Hit hit) {
        LuaTable table = Values.table("node", of(hit.other()), "point", of(hit.point()), "normal", of(hit.normal()));
        hit.cell().ifPresent(cell -> table.set("cell", Values.table("x", cell.x(), "y", cell.y())));
        table.set("area", hit.area().isEmpty() ? LuaValue.NIL : Formats.lua(hit.area()));
        return table;
    }

    LuaValue of(Property property) {
        Object value = property.eGet(property.eClass().getEStructuralFeature("value"));
        if (value instanceof NodeRef ref) {
            Node root = (EcoreUtil.getRootContainer(property) instanceof Scene own ? own : stage().scene).getRoot();
            return Values.one(Stage.below(root)
                    .filter(node -> node.getId().equals(ref.id()))
                    .findFirst()
                    .map(this::of));
        }
        return Values.one(value);
    }

    Optional<LuaValue> property(List<Property> properties, String name) {
        return properties.stream()
                .filter(each -> each.getName().equals(name))
                .findFirst()
                .map(this::of);
    }

    static Node node(Arg given) {
        return given.as(Node.class).orElseThrow(() -> given.wrong("a node"));
    }

    /** A node's place in the world, or anything with x and y. */
    static Vector2d position(Arg given) {
        return given.as(Node.class).map(node -> Placement.of(node).origin()).orElseGet(() -> {
            LuaValue value = given.value();
            if (!value.istable() && !value.isuserdata(Vector2d.class)) {
                throw given.wrong("a node, a vec2 or {x =, y =}");
            }
            return new Vector2d(
                    new Arg(given.owner(), given.name() + ".x", value.get("x")).number(-FAR, FAR),
                    new Arg(given.owner(), given.name() + ".y", value.get("y")).number(-FAR, FAR));
        });
    }

    /** The first file of the project that exists among some spellings, in each of which %s is the given text. */
    AssetPath file(Arg given, String text, String what, String... spellings) {
        try {
            return Stream.of(spellings)
                    .map(spelling -> AssetPath.parse(spelling.formatted(text)))
                    .filter(path -> Files.isRegularFile(game.assets.files().fileOf(path)) && game.isInProject(path))
                    .findFirst()
                    .orElseThrow(() -> given.wrong(what + " in the project"));
        } catch (IllegalArgumentException e) {
            throw given.wrong(what + " in the project");
        }
    }

    <T extends Document> T document(AssetPath path, Class<T> type) {
        try {
            return game.assets.files().load(path, type);
        } catch (ProblemException e) {
            throw new LuaError(e.problem().toString());
        }
    }

    AssetPath scene(Arg given) {
        AssetPath path = file(given, given.text(), "a scene", "%s.scene", "scenes/%s.scene", "%s");
        document(path, Scene.class);
        return path;
    }
}
