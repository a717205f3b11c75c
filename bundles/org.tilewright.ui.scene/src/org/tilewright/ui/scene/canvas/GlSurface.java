package org.tilewright.ui.scene.canvas;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.opengl.GLCanvas;
import org.eclipse.swt.opengl.GLData;
import org.eclipse.swt.widgets.Composite;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;
import org.tilewright.assets.Assets;
import org.tilewright.render.OpenGl;
import org.tilewright.render.OpenGlException;
import org.tilewright.render.SceneRenderer;

/** A canvas with its OpenGL context. Its GPU data goes with the context, which SWT destroys before anyone is told. */
final class GlSurface {
    private final GLCanvas canvas;
    private final GLCapabilities capabilities;
    private final List<SceneRenderer> owned = new ArrayList<>();

    private GlSurface(GLCanvas canvas, GLCapabilities capabilities) {
        this.canvas = canvas;
        this.capabilities = capabilities;
    }

    static GlSurface create(Composite parent) throws OpenGlException {
        try {
            GLData format = new GLData();
            format.doubleBuffer = true;
            GLCanvas canvas = new GLCanvas(parent, SWT.NO_BACKGROUND, format);
            canvas.setCurrent();
            return new GlSurface(canvas, OpenGl.connect());
        } catch (SWTException | SWTError | LinkageError e) {
            throw new OpenGlException("this display offers no double-buffered OpenGL window (" + e.getMessage() + ")");
        }
    }

    GLCanvas canvas() {
        return canvas;
    }

    void makeCurrent() {
        canvas.setCurrent();
        GL.setCapabilities(capabilities);
    }

    /** A renderer in this context, which lasts until {@link #release}. */
    SceneRenderer newRenderer(Assets assets) {
        makeCurrent();
        SceneRenderer renderer = new SceneRenderer(assets);
        owned.add(renderer);
        return renderer;
    }

    /** Call it from the parent's dispose listener, while the canvas is still whole. */
    void release() {
        makeCurrent();
        owned.forEach(SceneRenderer::close);
    }
}
