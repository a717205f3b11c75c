package org.tilewright.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.tilewright.assets.Assets;
import org.tilewright.model.Project;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.player.ProblemLog;
import org.tilewright.runtime.Game;
import picocli.CommandLine;

/** Finds and opens the game that a command names. */
final class Games {
    private Games() {}

    /** A scene, or a project's start scene. */
    static AssetPath sceneAt(Path place, ProjectFiles files) throws ProblemException {
        Optional<AssetPath> named = Files.isDirectory(place) ? Optional.of(ProjectFiles.SETTINGS) : files.pathOf(place);
        AssetPath scene = named.orElseThrow(() -> new ProblemException(place, 0, "this is not a scene file"));
        return !scene.equals(ProjectFiles.SETTINGS)
                ? scene
                : Optional.ofNullable(files.load(scene, Project.class).getStartScene())
                        .orElseThrow(
                                () -> new ProblemException(place, 0, "the project has no start scene; name a scene"));
    }

    static Game open(Path place, CommandLine line) throws ProblemException {
        ProjectFiles files = ProjectFiles.around(place);
        AssetPath scene = sceneAt(place, files);
        Assets assets = new Assets(files);
        ProblemLog.follow(assets, line.getErr()::println);
        return new Game(assets, scene, line.getOut()::println, line.getErr()::println);
    }

    static int status(Game game) {
        return game.hasErrors() || !game.assets().problems().isEmpty() ? Tilewright.BAD_FILES : Tilewright.SUCCESS;
    }
}
