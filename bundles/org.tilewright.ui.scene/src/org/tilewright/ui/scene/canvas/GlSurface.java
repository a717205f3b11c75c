package org.tilewright.ui.scene.canvas;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.opengl.GLCanvas;
import org.eclipse.swt.opengl.GLData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;
import org.tilewright.assets.Assets;
import org.tilewright.render.OpenGl;
import org.tilewright.render.OpenGlException;
import org.tilewright.render.SceneRenderer;
import org.tilewright.render.Viewport;

/** A canvas with the OpenGL context that draws on it, either directly or through an offscreen buffer. */
final class GlSurface {
    private final Canvas canvas;
    private final GlContext context;
    private final GLCapabilities capabilities;
    private final CopiedFrames frames = new CopiedFrames();
    private final List<SceneRenderer> owned = new ArrayList<>();

    private Runnable painter = () -> {};
    private boolean exposed;
    private boolean due;

    private GlSurface(Canvas canvas, GlContext context) throws OpenGlException {
        this.canvas = canvas;
        this.context = context;
        context.makeCurrent();
        try {
            capabilities = OpenGl.connect();
        } catch (OpenGlException e) {
            context.destroy();
            throw e;
        }
    }

    static GlSurface create(Composite parent) throws OpenGlException {
        try {
            if (DrawingPage.isOffscreen()) {
                return new GlSurface(
                        new Canvas(parent, SWT.NO_BACKGROUND),
                        Platform.OS.isMac() ? CglContext.create() : HiddenContext.create(parent.getDisplay()));
            }
            GLData format = new GLData();
            format.doubleBuffer = true;
            GLCanvas canvas = new GLCanvas(parent, SWT.NO_BACKGROUND, format);
            return new GlSurface(canvas, canvas::setCurrent);
        } catch (SWTException | SWTError | LinkageError e) {
            throw new OpenGlException("this display offers no double-buffered OpenGL window (" + e.getMessage() + ")");
        }
    }

    Canvas canvas() {
        return canvas;
    }

    void makeCurrent() {
        context.makeCurrent();
        GL.setCapabilities(capabilities);
    }

    /** Begins a frame with a view of the window, and gives the one to draw it with. */
    Viewport begin(Viewport view) {
        makeCurrent();
        return canvas instanceof GLCanvas ? view : frames.redirect(view);
    }

    /**
     * Sets what draws each frame, which is then shown. That starts with {@link #begin}, and leaves the context current.
     */
    void paintWith(Runnable frame) {
        painter = frame;
        canvas.addListener(SWT.Paint, event -> {
            if (canvas instanceof GLCanvas direct) {
                exposed = true;
                paint(direct);
            } else {
                frame.run();
                frames.show(event.gc, canvas);
            }
        });
    }

    /** Asks for a frame. The toolkit's own way would first paint every widget behind the canvas. */
    void redraw() {
        if (canvas.isDisposed() || due) {
            return;
        }
        if (exposed && canvas instanceof GLCanvas direct) {
            due = true;
            canvas.getDisplay().asyncExec(() -> {
                boolean wanted = due;
                due = false;
                if (wanted && !direct.isDisposed() && direct.isVisible()) {
                    paint(direct);
                }
            });
        } else {
            canvas.redraw();
        }
    }

    private void paint(GLCanvas direct) {
        due = false;
        painter.run();
        direct.swapBuffers();
    }

    /** A renderer in this context, which lasts until {@link #release}. */
    SceneRenderer newRenderer(Assets assets) {
        makeCurrent();
        SceneRenderer renderer = SceneRenderer.hurried(assets);
        owned.add(renderer);
        return renderer;
    }

    /** Call it from the parent's dispose listener: SWT destroys a GLCanvas's context before anyone else is told. */
    void release() {
        makeCurrent();
        owned.forEach(SceneRenderer::close);
        frames.close();
        context.destroy();
    }
}
