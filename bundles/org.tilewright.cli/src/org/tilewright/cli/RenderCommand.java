package org.tilewright.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tilewright.assets.Assets;
import org.tilewright.format.Importers;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.files.Sideline;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.player.HiddenWindow;
import org.tilewright.render.DrawOptions;
import org.tilewright.render.OpenGlException;
import org.tilewright.render.SceneBounds;
import org.tilewright.render.ScenePicture;
import org.tilewright.render.SceneRenderer;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "render", description = "Draw a scene as a PNG with a transparent ground. It needs a display.")
@NonNullByDefault({})
final class RenderCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "SCENE", description = "A .scene file in a project.")
    Path file;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "PNG",
            description = "The picture to write.")
    Path output;

    @Option(names = "--scale", paramLabel = "F", description = "Pixels for each pixel of art (default: 1).")
    double scale = 1;

    @Option(
            names = "--node",
            paramLabel = "PATH",
            description = "Only this node and those below it, such as Level/Ground.")
    String nodePath;

    @Option(names = "--tiles-only", description = "Only tile and image layers.")
    boolean tilesOnly;

    @Option(names = "--frame", paramLabel = "N", description = "Show Aseprite files at this frame, counting from 0.")
    Integer frame;

    @Override
    @SuppressWarnings("try")
    public Integer call() throws ProblemException, OpenGlException {
        if (!(scale > 0 && Double.isFinite(scale))) {
            throw wrongCall("--scale must be a number above 0");
        }
        if (frame != null && frame < 0) {
            throw wrongCall("--frame must be 0 or more");
        }
        String name = String.valueOf(output.getFileName());
        if (FileKind.ofName(name).isPresent() || Importers.forFile(name).isPresent()) {
            throw wrongCall(output + " is named like a map or a project's own file; give the picture a .png name");
        }
        // Reading takes about as long as starting OpenGL, which some systems allow only on this thread.
        Sideline<Subject> reading = new Sideline<>(this::read);
        try (HiddenWindow window = HiddenWindow.open()) {
            return draw(reading.result());
        } catch (OpenGlException e) {
            // What is wrong with the file is said first.
            reading.result();
            throw e;
        }
    }

    private record Subject(Assets assets, Node root, DrawOptions options, ScenePicture picture) {}

    private Subject read() throws ProblemException {
        ProjectFiles files = ProjectFiles.around(file);
        AssetPath path =
                files.pathOf(file).orElseThrow(() -> new ProblemException(file, 0, "this is not a scene file"));
        Scene scene = files.load(path, Scene.class);
        Assets assets = new Assets(files);
        assets.expandInstances(files.load(path));
        if (frame != null) {
            showFrame(scene, assets);
        }
        Node root = nodePath == null
                ? scene.getRoot()
                : Nodes.find(scene.getRoot(), nodePath)
                        .orElseThrow(() -> new ProblemException(file, 0, "the scene has no node \"" + nodePath + "\""));
        DrawOptions options = DrawOptions.picture(root, assets, tilesOnly);
        return new Subject(assets, root, options, pictureOf(SceneBounds.of(root, assets, options), scene));
    }

    private int draw(Subject subject) throws ProblemException {
        Assets assets = subject.assets();
        try (SceneRenderer renderer = new SceneRenderer(assets);
                TerminalProgress progress =
                        new TerminalProgress(spec.commandLine().getErr())) {
            progress.beginTask("Rendering", subject.picture().height());
            AtomicFiles.replace(
                    output,
                    out -> subject.picture().write(renderer, subject.root(), subject.options(), out, progress::worked));
        }
        assets.problems().forEach(spec.commandLine().getErr()::println);
        return assets.problems().isEmpty() ? Tilewright.SUCCESS : Tilewright.BAD_FILES;
    }

    private void showFrame(Scene scene, Assets assets) throws ProblemException {
        int count = assets.aseprite().showFrame(scene.getRoot(), frame);
        if (frame >= Math.max(1, count) && assets.problems().isEmpty()) {
            throw new ProblemException(
                    file,
                    0,
                    "there is no frame " + frame + ": "
                            + (count == 0 ? "the scene shows no Aseprite file" : "its last is " + (count - 1)));
        }
    }

    private ScenePicture pictureOf(Box area, Scene scene) throws ProblemException {
        try {
            return new ScenePicture(area.isEmpty() ? new Box(0, 0, 0, 0) : area, scene.getPixelsPerUnit() * scale);
        } catch (IllegalArgumentException e) {
            throw new ProblemException(file, 0, e.getMessage() + "; choose a smaller --scale");
        }
    }

    private CommandLine.ParameterException wrongCall(String message) {
        return new CommandLine.ParameterException(spec.commandLine(), message);
    }
}
