package org.tilewright.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tilewright.assets.Assets;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.scripting.SceneScript;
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
    double seconds = SceneScript.SECONDS;

    @Option(
            names = "--select",
            paramLabel = "PATH",
            description = "Puts a node, such as Level/Ground, in the script's selection.")
    List<String> selected = new ArrayList<>();

    @Override
    public Integer call() throws ProblemException {
        if (!(seconds > 0)) {
            throw new CommandLine.ParameterException(spec.commandLine(), "--time-limit must be a number above 0");
        }
        ProjectFiles files = ProjectFiles.around(scene);
        AssetPath path = files.pathOf(scene)
                .filter(it -> FileKind.ofName(it.fileName()).equals(Optional.of(FileKind.SCENE)))
                .orElseThrow(() -> new ProblemException(scene, 0, "this is not a scene file"));
        Assets assets = new Assets(files);
        DocumentResource resource = files.load(path);
        List<Node> selection = new ArrayList<>();
        for (String name : selected) {
            selection.add(Nodes.find(files.load(path, Scene.class).getRoot(), name)
                    .orElseThrow(() -> new ProblemException(scene, 0, "it has no node " + name)));
        }
        PrintWriter err = spec.commandLine().getErr();
        SceneScript script = new SceneScript(assets, path, spec.commandLine().getOut()::println, err::println);
        boolean well = save
                ? script.edit(file, selection, seconds)
                : !script.run(file, selection, seconds).hasErrors();
        assets.problems().forEach(err::println);
        if (!well || !assets.problems().isEmpty()) {
            return Tilewright.BAD_FILES;
        }
        if (save) {
            if (resource.changedOnDisk()) {
                throw new ProblemException(scene, 0, "not saved, since the file changed while the script ran");
            }
            resource.write();
        }
        return Tilewright.SUCCESS;
    }
}
