package org.tilewright.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.opengl.GL11;
import org.tilewright.assets.Assets;
import org.tilewright.assets.Pixels;
import org.tilewright.fixtures.TestProject;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.Rgba;
import org.tilewright.player.HiddenWindow;

/** Gives each test a project, and a renderer in a context of its own. */
abstract class Rendering {
    @TempDir
    Path folder;

    TestProject project;
    Assets assets;
    SceneRenderer renderer;
    private HiddenWindow window;

    @BeforeEach
    void openContext() throws Exception {
        project = new TestProject(folder);
        assets = new Assets(project.files());
        window = HiddenWindow.open();
        renderer = new SceneRenderer(assets);
    }

    @AfterEach
    void closeContext() {
        renderer.close();
        int error = GL11.glGetError();
        window.close();
        assertThat(error).as("OpenGL's error").isZero();
    }

    /**
     * A camera on a layer whose cells are one unit wide.
     *
     * @param left the column at the picture's left edge, with a fraction; {@code top} is the row at its top
     */
    record View(double left, double top, double cellPixels, int width, int height) {
        double column(double x) {
            return left + x / cellPixels;
        }

        double row(double y) {
            return top + y / cellPixels;
        }

        Pixels draw(SceneRenderer renderer, Node root, DrawOptions options) {
            try (Offscreen target = new Offscreen(width, height)) {
                Viewport viewport = target.showing(new Box(left, -row(height), column(width), -top));
                renderer.begin(viewport, Rgba.ofArgb(0));
                renderer.draw(root, viewport, options);
                renderer.end();
                return target.read();
            }
        }
    }

    Pixels draw(Node root, View view) {
        return view.draw(renderer, root, DrawOptions.PLAIN);
    }

    static Tilemap tilemap(Node node) {
        return Nodes.component(node, Tilemap.class).orElseThrow();
    }
}
