package org.tilewright.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tilewright.cli.attached.AttachedPlay;
import org.tilewright.model.values.ProblemException;
import org.tilewright.player.PlayOptions;
import org.tilewright.render.OpenGlException;
import org.tilewright.runtime.Game;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "play", description = "Run a game. The same input gives the same run.")
@NonNullByDefault({})
final class PlayCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "PROJECT or SCENE", description = "A project starts with its start scene.")
    Path place;

    @Option(names = "--attached", hidden = true, description = "Do what the IDE says on standard input.")
    boolean attached;

    @Mixin
    PlayOptions options = new PlayOptions();

    @Override
    public Integer call() throws ProblemException, OpenGlException {
        options.check();
        if (attached) {
            AttachedPlay.run(place, options);
            return Tilewright.SUCCESS;
        }
        Game game = Games.open(place, spec.commandLine());
        options.play(game, loop -> {});
        return Games.status(game);
    }
}
