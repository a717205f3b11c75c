package org.tilewright.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tilewright.assets.Assets;
import org.tilewright.assets.Pixels;
import org.tilewright.assets.PngWriter;
import org.tilewright.editing.merge.Diff;
import org.tilewright.editing.merge.Difference;
import org.tilewright.editing.merge.Versions;
import org.tilewright.model.Document;
import org.tilewright.model.Scene;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.ProblemException;
import org.tilewright.player.HiddenWindow;
import org.tilewright.render.OpenGlException;
import org.tilewright.render.SceneRenderer;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "diff",
        description = "List the nodes, properties and cells that differ between two scenes or tilesets.")
@NonNullByDefault({})
final class DiffCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "OLD", description = "The earlier version.")
    Path older;

    @Parameters(index = "1", paramLabel = "NEW", description = "The later version.")
    Path newer;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PNG",
            description = "Also draw two scenes side by side, with the changes marked. It needs a display.")
    Path output;

    @Override
    @SuppressWarnings("try")
    public Integer call() throws ProblemException, OpenGlException {
        if (output != null && !FileNames.extension(output).equals("png")) {
            throw new CommandLine.ParameterException(spec.commandLine(), "give the picture a .png name");
        }
        Optional<Document> read = Versions.read(newer);
        Document before = read.isPresent()
                ? Versions.readLike(read.get(), older)
                : Versions.read(older).orElseThrow(() -> new ProblemException(older, 0, "both files are empty"));
        Document after = read.isPresent() ? read.get() : Versions.readLike(before, newer);
        if (output != null && !(after instanceof Scene)) {
            throw new CommandLine.ParameterException(spec.commandLine(), "only scenes can be drawn; leave out -o");
        }
        List<Difference> differences = Diff.between(before, after);
        differences.forEach(spec.commandLine().getOut()::println);
        if (output == null) {
            return Tilewright.SUCCESS;
        }
        Assets assets = new Assets(Versions.projectOf(newer, older, Path.of("")));
        AssetPath path = assets.files().pathOf(newer).orElse(FileKind.SCENE.pathFor(""));
        List.of(before, after)
                .forEach(version -> assets.expandInstances(assets.files().detached(path, version)));
        try (HiddenWindow window = HiddenWindow.open();
                SceneRenderer renderer = new SceneRenderer(assets)) {
            Pixels picture = new DiffPicture(renderer, assets, differences).draw((Scene) before, (Scene) after);
            AtomicFiles.replace(output, out -> PngWriter.write(picture, out));
        }
        assets.problems().forEach(spec.commandLine().getErr()::println);
        return assets.problems().isEmpty() ? Tilewright.SUCCESS : Tilewright.BAD_FILES;
    }
}
