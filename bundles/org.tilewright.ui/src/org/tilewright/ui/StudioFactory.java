package org.tilewright.ui;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.services.AbstractServiceFactory;
import org.eclipse.ui.services.IServiceLocator;

/** Makes the workbench's one {@link Studio}. */
public final class StudioFactory extends AbstractServiceFactory {
    @Override
    @NonNullByDefault({})
    @SuppressWarnings("rawtypes")
    public Object create(Class serviceInterface, IServiceLocator parentLocator, IServiceLocator locator) {
        Studio inherited = parentLocator.getService(Studio.class);
        return inherited == null ? new Studio() : inherited;
    }
}
