package org.tilewright.runtime;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.luaj.vm2.LuaTable;
import org.tilewright.assets.Assets;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Project;
import org.tilewright.model.Scene;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.runtime.lua.Sandbox;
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
        ticks++;
        AssetPath next = nextScene;
        if (next != null) {
            nextScene = null;
            sounds.leaveScene();
            paused = false;
            stage = new Stage(this, next, assets.document(next, Scene.class).orElseThrow());
        }
    }

    /** Runs a Lua file against the scene, with {@code step(n)}. It may run for some seconds between steps. */
    public void run(Path file, double seconds) {
        lua.attempt(seconds, () -> {
                    LuaTable environment = lua.environment();
                    environment.set("step", api.step());
                    lua.closure(lua.compile(file, file.toString()), environment).call();
                })
                .ifPresent(this::fail);
    }

    /** Runs a script's file again in each node that has it, which keeps the nodes and the script's globals. */
    public void reload(AssetPath script) {
        errors.clear();
        api.forgetModules();
        stage.scripts.reload(script);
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
