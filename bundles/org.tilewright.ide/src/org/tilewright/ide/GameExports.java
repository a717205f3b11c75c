package org.tilewright.ide;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;
import org.tilewright.player.export.GameExport;
import org.tilewright.player.export.Os;
import org.tilewright.ui.Jobs;
import org.tilewright.ui.Studio;
import org.tilewright.ui.widgets.Chooser;
import org.tilewright.ui.widgets.Icons;

/** Writes the project as a game that runs without Tilewright. */
final class GameExports {
    private GameExports() {}

    static void start(Studio studio, OpenProject project) throws ProblemException {
        Optional<AssetPath> start =
                Optional.ofNullable(project.settings().getStartScene()).or(studio.editors()::lastScene);
        if (start.isEmpty()) {
            studio.messages()
                    .ask("Export Game", "Choose the game's start scene in File > Project Settings first.", "Close");
            return;
        }
        if (studio.saving().isNeeded()
                && !(studio.messages()
                                        .ask(
                                                "Export Game",
                                                "A game is made from the saved files. Save your edits now?",
                                                "&Save",
                                                "Cancel")
                                == 0
                        && studio.saving().saveAll())) {
            return;
        }
        List<Os> systems = Stream.concat(Stream.of(Os.here()), Stream.of(Os.values()))
                .distinct()
                .toList();
        Chooser.choose(studio.shell(), "Export Game For", systems, GameExports::label, os -> Icons.get("export"))
                .ifPresent(os -> askFolder(studio, project.files().folder(), os).ifPresent(target -> {
                    GameExport export = new GameExport(project.files().folder(), start.get(), os, Optional.empty());
                    Jobs.start(studio, "Exporting the game", false, monitor -> {
                        GameExport.Result result = export.run(target, monitor);
                        return () -> studio.messages()
                                .report(
                                        "Exported the game, which opens on "
                                                + start.get().fileName() + ". Run " + result.launcher(),
                                        result.notes().stream().map(Problem::message));
                    });
                }));
    }

    private static String label(Os os) {
        String name = switch (os) {
            case LINUX -> "Linux";
            case WINDOWS -> "Windows";
            case MACOS -> "macOS";
        };
        return name + (os == Os.here() ? ", with its own Java" : ", for players who have Java 21");
    }

    /** A new folder in the one chosen, so that choosing a full one is never a mistake. */
    private static Optional<Path> askFolder(Studio studio, Path project, Os os) {
        String name = project.getFileName() + "-" + os;
        return Folders.ask(studio.shell(), "Where to Put the Folder " + name, project.resolve(".."))
                .map(parent -> parent.resolve(name));
    }
}
