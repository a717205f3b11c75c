package org.tilewright.player;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.ToIntFunction;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tilewright.assets.Assets;
import org.tilewright.model.Project;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.ProblemException;
import org.tilewright.player.export.GameExport;
import org.tilewright.render.OpenGlException;
import org.tilewright.runtime.Game;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** An exported game. The launcher calls this with the arguments, and exits with the result. */
@Command(name = "game", description = "Alt+Enter fills the screen, and goes back.")
@NonNullByDefault({})
public final class Standalone implements ToIntFunction<String[]>, Callable<Integer> {
    @Mixin
    PlayOptions options = new PlayOptions();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Override
    public int applyAsInt(String[] arguments) {
        return new CommandLine(this).setExpandAtFiles(false).execute(arguments);
    }

    @Override
    public Integer call() {
        options.check();
        Assets assets = new Assets(new ProjectFiles(
                Path.of(System.getProperty("tilewright.install")).resolveSibling(GameExport.GAME)));
        ProblemLog.follow(assets, System.err::println);
        try {
            Game game = new Game(
                    assets,
                    assets.files().load(ProjectFiles.SETTINGS, Project.class).getStartScene(),
                    System.out::println,
                    System.err::println);
            options.play(game, loop -> {});

            return game.hasErrors() || !assets.problems().isEmpty() ? 1 : 0;
        } catch (ProblemException e) {
            System.err.println(e.problem());
        } catch (OpenGlException e) {
            System.err.println("This game needs OpenGL: " + e.getMessage());
        }
        return 1;
    }
}
