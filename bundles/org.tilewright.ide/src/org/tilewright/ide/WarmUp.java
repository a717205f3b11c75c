package org.tilewright.ide;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import org.tilewright.assets.Drawing;
import org.tilewright.assets.ImageFiles;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Scene;
import org.tilewright.model.files.Documents;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.ProblemException;
import org.tilewright.render.OpenGl;

/**
 * Uses each library that the first scene will need, on another core, while the workbench starts on one. A library's
 * first use takes far longer than any other.
 */
final class WarmUp {
    private static final String DRAWING = """
            <svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><path d="M0 0L4 4L0 4" stroke="red"/></svg>""";

    private WarmUp() {}

    static void start() {
        // Nobody asks how it went: whatever fails here fails again where it is needed, and is reported there.
        Thread.ofPlatform().daemon().name("Warm-up").start(new FutureTask<>(WarmUp::run));
    }

    private static boolean run() throws ProblemException {
        Scene scene = ModelFactory.eINSTANCE.createScene();
        scene.setRoot(Nodes.create("Root", ModelFactory.eINSTANCE.createTilemap()));
        Path file = Path.of("warm.scene");
        Documents.read(Documents.write(scene, file), file);
        ImageFiles.decodeDrawing(DRAWING.getBytes(StandardCharsets.UTF_8), Path.of("warm.svg"));
        OpenGl.loadLibrary();
        ImageFiles.decodeDrawing(new Drawing(1, 1).toPng(), Path.of("warm.png"));
        return true;
    }
}
