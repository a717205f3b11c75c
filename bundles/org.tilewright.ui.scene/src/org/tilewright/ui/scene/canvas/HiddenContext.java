package org.tilewright.ui.scene.canvas;

import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.opengl.GLCanvas;
import org.eclipse.swt.opengl.GLData;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/** The context of a GLCanvas in a window that is never shown. Framebuffer objects do not depend on that. */
record HiddenContext(Shell shell, GLCanvas canvas) implements GlContext {
    static HiddenContext create(Display display) {
        Shell shell = new Shell(display, SWT.NO_TRIM);
        try {
            GLData format = new GLData();
            format.doubleBuffer = true;
            GLCanvas canvas = new GLCanvas(shell, SWT.NONE, format);
            canvas.setSize(1, 1);
            return new HiddenContext(shell, canvas);
        } catch (SWTException | SWTError e) {
            shell.dispose();
            throw e;
        }
    }

    @Override
    public void makeCurrent() {
        canvas.setCurrent();
    }

    @Override
    public void destroy() {
        shell.dispose();
    }
}
