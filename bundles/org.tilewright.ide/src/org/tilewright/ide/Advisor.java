package org.tilewright.ide;

import java.util.Map;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.application.IWorkbenchConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchAdvisor;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.eclipse.ui.ide.IDE;
import org.tilewright.ui.Studio;

/** Sets the workbench up, and closes the project before it goes. */
@NonNullByDefault({})
final class Advisor extends WorkbenchAdvisor {
    @Override
    public void initialize(IWorkbenchConfigurer configurer) {
        configurer.setSaveAndRestore(true);
        IDE.registerAdapters();
        // The Problems view asks for these by name, and only Eclipse's own IDE declares them.
        ISharedImages shared = configurer.getWorkbench().getSharedImages();
        Map.of(
                        "IMG_OBJS_ERROR_PATH",
                        ISharedImages.IMG_OBJS_ERROR_TSK,
                        "IMG_OBJS_WARNING_PATH",
                        ISharedImages.IMG_OBJS_WARN_TSK,
                        "IMG_OBJS_INFO_PATH",
                        ISharedImages.IMG_OBJS_INFO_TSK)
                .forEach((name, image) -> configurer.declareImage(name, shared.getImageDescriptor(image), true));
    }

    @Override
    public String getInitialWindowPerspectiveId() {
        return "org.tilewright.perspective";
    }

    @Override
    public WorkbenchWindowAdvisor createWorkbenchWindowAdvisor(IWorkbenchWindowConfigurer configurer) {
        return new WindowAdvisor(configurer);
    }

    @Override
    public void postStartup() {

        Display.getCurrent().asyncExec(() -> new Projects(Studio.get()).openAtStart());
        Display.getCurrent()
                .asyncExec(() -> PluginsPage.reportBroken(Studio.get().messages()));
    }

    @Override
    public boolean preShutdown() {
        return Studio.get().close();
    }

    @Override
    public void postShutdown() {
        try {
            ResourcesPlugin.getWorkspace().save(true, null);
        } catch (CoreException e) {
            ILog.get().log(e.getStatus());
        }
    }
}
