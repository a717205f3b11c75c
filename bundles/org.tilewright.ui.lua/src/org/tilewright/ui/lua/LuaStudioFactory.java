package org.tilewright.ui.lua;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.services.AbstractServiceFactory;
import org.eclipse.ui.services.IServiceLocator;
import org.tilewright.ui.Studio;

/** Makes the workbench's one {@link LuaStudio}, as soon as the window is up. */
public final class LuaStudioFactory extends AbstractServiceFactory implements IStartup {
    @Override
    @NonNullByDefault({})
    @SuppressWarnings("rawtypes")
    public Object create(Class serviceInterface, IServiceLocator parentLocator, IServiceLocator locator) {
        LuaStudio inherited = parentLocator.getService(LuaStudio.class);
        return inherited == null ? new LuaStudio(Studio.get()) : inherited;
    }

    @Override
    public void earlyStartup() {
        PlatformUI.getWorkbench().getDisplay().asyncExec(() -> {
            if (!PlatformUI.getWorkbench().isClosing()) {
                LuaStudio.get();
            }
        });
    }
}
