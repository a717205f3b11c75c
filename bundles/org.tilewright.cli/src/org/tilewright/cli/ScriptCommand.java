package org.tilewright.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.runtime.Game;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "script", description = "Run a Lua file against a scene, with no window. step(n) advances the game.")
@NonNullByDefault({})
final class ScriptCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE.lua", description = "The script.")
    Path file;

    @Option(names = "--scene", required = true, paramLabel = "SCENE", description = "A .scene file in a project.")
    Path scene;

    @Option(names = "--save", description = "Write the changed scene back, unless there was an error.")
    boolean save;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "How long it may run between steps (default: 20).")
    double seconds = 20;

    @Override
    public Integer call() throws ProblemException {
        if (!(seconds > 0)) {
            throw new CommandLine.ParameterException(spec.commandLine(), "--time-limit must be a number above 0");
        }
        Game game = Games.open(scene, spec.commandLine());
        AssetPath path = game.scenePath();
        game.run(file, seconds);
        int status = Games.status(game, spec.commandLine());
        if (save && status == Tilewright.SUCCESS) {
            DocumentResource resource = game.assets().files().load(path);
            if (!game.scenePath().equals(path)) {
                throw new ProblemException(scene, 0, "not saved, since the script went on to " + game.scenePath());
            }
            if (resource.changedOnDisk()) {
                throw new ProblemException(scene, 0, "not saved, since the file changed while the script ran");
            }
            resource.getContents().set(0, game.scene());
            resource.write();
        }
        return status;
    }
}
