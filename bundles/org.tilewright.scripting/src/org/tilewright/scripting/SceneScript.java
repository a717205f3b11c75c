package org.tilewright.scripting;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.assets.Assets;
import org.tilewright.editing.merge.Merge;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.ProblemException;
import org.tilewright.runtime.Game;

/**
 * Runs Lua files against a scene. A file works on a copy, so one that fails changes nothing. It belongs to the thread
 * that owns the project's files.
 *
 * @param printed hears each line that the file prints
 * @param complaints hears each warning, and each error with its traceback
 */
public record SceneScript(Assets assets, AssetPath scene, Consumer<String> printed, Consumer<String> complaints) {
    /** How long a file may run between steps, unless told. */
    public static final double SECONDS = 20;

    private static final AssetPath TOOLS = new AssetPath("tools");

    /** The Lua files in a project's {@code tools} folder and below, sorted. */
    public static List<AssetPath> tools(ProjectFiles files) {
        return files.list(name -> FileNames.extension(name).equals("lua")).stream()
                .filter(path -> path.isWithin(TOOLS))
                .toList();
    }

    /**
     * Runs a file, and makes its changes in the loaded scene, only where they must be. Inside {@link History#edit} they
     * are one step.
     *
     * @return false if it or a node's script failed, and nothing was changed
     */
    public boolean edit(Path file, List<Node> selection, double seconds) throws ProblemException {
        Scene loaded = assets.files().load(scene, Scene.class);
        Game game = run(file, selection, seconds);
        if (game.hasErrors()) {
            return false;
        }
        if (!game.scenePath().equals(scene)) {
            throw new ProblemException(
                    assets.files().fileOf(scene), 0, "not changed, since the script went on to " + game.scenePath());
        }
        InstanceChanges inside = new InstanceChanges(assets);
        Merge.into(loaded, EcoreUtil.copy(loaded), inside.kept(game.scene(), scene), assets);
        inside.lost()
                .forEach(node -> complaints.accept(scene + ": warning: " + node
                        + " is inside an instance, so what was added to it or taken from it is not kept"));
        return true;
    }

    /** Runs a file, and gives the game as it left it. */
    public Game run(Path file, List<Node> selection, double seconds) throws ProblemException {
        Game game = new Game(assets, scene, printed, complaints);
        game.run(file, selection.stream().map(Node::getId).toList(), seconds);
        return game;
    }
}
