package org.tilewright.benchmarks;

import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.swt.SWT;
import org.eclipse.swt.opengl.GLCanvas;
import org.eclipse.swt.opengl.GLData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.application.WorkbenchAdvisor;
import org.eclipse.ui.part.ViewPart;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;

/** The least workbench that draws with OpenGL: one view, which is red. {@link BareWorkbench} makes a bundle of it. */
public final class BareApplication implements IApplication, IPerspectiveFactory {
    @Override
    public Object start(IApplicationContext context) {
        return PlatformUI.createAndRunWorkbench(PlatformUI.createDisplay(), new WorkbenchAdvisor() {
            @Override
            public String getInitialWindowPerspectiveId() {
                return "bare.perspective";
            }

            @Override
            public void postStartup() {
                PlatformUI.getWorkbench().getWorkbenchWindows()[0].getShell().setMaximized(true);
            }
        });
    }

    @Override
    public void stop() {
        PlatformUI.getWorkbench().close();
    }

    @Override
    public void createInitialLayout(IPageLayout layout) {
        layout.setEditorAreaVisible(false);
        layout.addView("bare.view", IPageLayout.LEFT, 1, layout.getEditorArea());
    }

    /** That view. */
    public static final class RedView extends ViewPart {
        private GLCanvas canvas;

        @Override
        public void createPartControl(Composite parent) {
            GLData format = new GLData();
            format.doubleBuffer = true;
            canvas = new GLCanvas(parent, SWT.NO_BACKGROUND, format);
            canvas.setCurrent();
            GL.createCapabilities();
            canvas.addListener(SWT.Paint, event -> {
                canvas.setCurrent();
                GL11.glClearColor(1, 0, 0, 1);
                GL11.glClear(GL11.GL_COLOR_BUFFER_BIT);
                canvas.swapBuffers();
            });
            canvas.addListener(SWT.KeyDown, event -> {
                if (event.keyCode == 'q') {
                    event.display.asyncExec(PlatformUI.getWorkbench()::close);
                }
            });
        }

        @Override
        public void setFocus() {
            canvas.setFocus();
        }
    }
}
