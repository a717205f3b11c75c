package org.tilewright.runtime;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;
import org.tilewright.assets.Assets;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.model.Document;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Project;
import org.tilewright.model.Scene;
import org.tilewright.model.Tilemap;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.ProblemException;
import org.tilewright.runtime.lua.Debugger;
import org.tilewright.runtime.lua.Formats;
import org.tilewright.runtime.lua.Sandbox;
import org.tilewright.runtime.lua.Stop;
import org.tilewright.runtime.lua.Values;
import org.tilewright.runtime.physics.Physics;

/** A running game. It plays a copy of each scene, and the same input gives the same run. One thread owns it. */
public final class Game {
    /** Ticks in a second. */
    public static final int RATE = Physics.RATE;

    final Assets assets;
    final Consumer<String> printed;
    final Sandbox lua = new Sandbox();
    final Sounds sounds = new Sounds();
    final Api api;
    final Modules modules = new Modules(this);
    final Storage storage;

    /** The ids of the nodes that a file is run on. */
    List<String> selection = List.of();

    @Nullable
    AssetPath nextScene;

    boolean paused;
    boolean over;

    private final Project settings;
    private final Consumer<String> complaints;
    private final Input input;
    private final Set<String> errors = new HashSet<>();
    private Stage stage;
    private long ticks;

    /**
     * Loads a scene, and runs nothing yet.
     *
     * @param printed hears each line that scripts print
     * @param complaints hears each warning, and each error with its traceback, once
     */
    public Game(Assets assets, AssetPath scene, Consumer<String> printed, Consumer<String> complaints)
            throws ProblemException {
        this(
                assets,
                assets.files().load(ProjectFiles.SETTINGS, Project.class),
                scene,
                assets.files().load(scene, Scene.class),
                printed,
                complaints);
    }

    private Game(
            Assets assets,
            Project settings,
            AssetPath path,
            Scene scene,
            Consumer<String> printed,
            Consumer<String> complaints) {
        this.assets = assets;
        this.printed = printed;
        this.complaints = complaints;
        this.settings = settings;
        input = new Input(settings, complaints);
        storage = new Storage(this);
        stage = new Stage(this, path, scene);
        api = new Api(this);
    }

    /** One that has no files, and so serves only to declare the API. */
    static Game blank() {
        Scene scene = ModelFactory.eINSTANCE.createScene();
        scene.setRoot(Nodes.create("Blank"));
        return new Game(
                new Assets(new ProjectFiles(Path.of(""))),
                ModelFactory.eINSTANCE.createProject(),
                FileKind.SCENE.pathFor("blank"),
                scene,
                line -> {},
                line -> {});
    }

    public Assets assets() {
        return assets;
    }

    public Project settings() {
        return settings;
    }

    /** Until this is called, the game is silent. */
    public void connect(Speakers speakers) {
        sounds.speakers = speakers;
    }

    public Input input() {
        return input;
    }

    /** The scene as it now is. */
    public Scene scene() {
        stage.flush();
        return stage.scene;
    }

    /** The file that {@link #scene} is a copy of. */
    public AssetPath scenePath() {
        return stage.path;
    }

    Stage stage() {
        return stage;
    }

    /** How many have passed, those while it was paused included. */
    public long ticks() {
        return ticks;
    }

    /** Whether a script has quit. */
    public boolean isOver() {
        return over;
    }

    /** Whether any script has failed. */
    public boolean hasErrors() {
        return !errors.isEmpty();
    }

    /** Every name of the Lua API. */
    public List<ApiEntry> reference() {
        return api.entries();
    }

    public void tick() {
        input.advance();
        stage.tick();
        storage.flush();
        ticks++;
        AssetPath next = nextScene;
        if (next != null) {
            nextScene = null;
            sounds.leaveScene();
            paused = false;
            assets.document(next, Scene.class).ifPresent(found -> {
                stage.behaviours.stopAll();
                stage = new Stage(this, next, found);
            });
        }
    }

    /**
     * Runs a Lua file against the scene, with {@code step(n)}.
     *
     * @param selected the ids of the nodes in its {@code selection}
     * @param seconds how long it may run between steps
     */
    public void run(Path file, List<String> selected, double seconds) {
        selection = selected;
        String name = assets.files().pathOf(file).map(AssetPath::path).orElse(file.toString());
        lua.attempt(
                        seconds,
                        () -> lua.closure(lua.compile(file, name), api.fileEnvironment())
                                .call())
                .ifPresent(this::fail);
        storage.flush();
    }

    /** Calls a function of a node's script, if it has one, with the node first. Strings and numbers become Lua's. */
    public void send(Node node, String function, Object... arguments) {
        stage.scripts.call(node, Formats.lua(function), () -> Values.all(arguments));
    }

    /** A node as scripts have it, for a module to give them. */
    public LuaValue toLua(Node node) {
        return api.of(node);
    }

    /**
     * Starts with the node that is tagged {@code player}, or else the one that the camera follows, at a place in the
     * world. Call it before the first tick.
     */
    public void startAt(Vector2dc place) {
        stage.enterAt(new Vector2d(place));
    }

    /**
     * Takes up a file that has been saved. A script or a module runs again, keeping the nodes and its data. A tileset
     * or an image shows and collides as it now is. A scene counts from when it is next loaded or spawned.
     */
    public void reload(AssetPath file) {
        errors.clear();
        if (FileNames.extension(file.fileName()).equals("lua")) {
            modules.reload(file).forEach(stage.scripts::reload);
            return;
        }
        try {
            Optional<DocumentResource> loaded = assets.files().ifLoaded(file);
            if (loaded.isPresent()) {
                loaded.get().read();
            }
            takeUp(file);
        } catch (ProblemException e) {
            fail(e.problem().toString());
        }
    }

    /** The same for a tileset or a scene that has been edited and not saved. The game keeps the document. */
    public void reload(AssetPath file, Document edited) {
        assets.files().adopt(file, edited);
        takeUp(file);
    }

    private void takeUp(AssetPath file) {
        stage.flush();
        assets.forget(file);
        stage.takeUpArt();
    }

    /**
     * Gives the tile layer on each node with an id the content that it has in an edited scene, and says if there is
     * one. Bodies rest as they did.
     */
    public boolean replaceLayer(String nodeId, LayerContent content) {
        List<Tilemap> layers = Stage.below(stage.scene.getRoot())
                .filter(node -> node.getId().equals(nodeId))
                .flatMap(node -> Nodes.component(node, Tilemap.class).stream())
                .toList();
        layers.forEach(layer -> stage.layer(layer).replace(content));
        return !layers.isEmpty();
    }

    /** The physics shapes in and near a part of the world. Asking does not change the run. */
    public List<Outline> outlines(Box view) {
        stage.flush();
        List<Outline> all = new ArrayList<>();
        stage.physics.outline(view, (node, role, points, closed) -> all.add(new Outline(node, role, points, closed)));
        return all;
    }

    /** A link could lead out of the project. */
    boolean isInProject(AssetPath path) {
        try {
            return assets.files()
                    .fileOf(path)
                    .toRealPath()
                    .startsWith(assets.files().folder().toRealPath());
        } catch (IOException e) {
            return false;
        }
    }

    /** A debugger for the game's Lua, which does nothing until it is given breakpoints. */
    public Debugger debug(Function<Stop, Debugger.Step> listener) {
        return new Debugger(lua, reference(), listener);
    }

    /** A script as it is on disk, unless it cannot be read or compiled. */
    public Optional<Prototype> codeOf(AssetPath path) {
        try {
            return Optional.of(compile(path));
        } catch (LuaError e) {
            return Optional.empty();
        }
    }

    Prototype compile(AssetPath path) {
        Path file = assets.files().fileOf(path);
        if (Files.exists(file) && !isInProject(path)) {
            throw new LuaError(path + ": it is a link that leads out of the project");
        }
        return lua.compile(file, path.path());
    }

    void fail(String error) {
        if (errors.add(error)) {
            complaints.accept(error);
        }
    }

    void warn(String warning) {
        complaints.accept(warning);
    }
}
