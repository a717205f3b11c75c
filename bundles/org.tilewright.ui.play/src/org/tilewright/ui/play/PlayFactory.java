package org.tilewright.ui.play;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.services.AbstractServiceFactory;
import org.eclipse.ui.services.IServiceLocator;
import org.tilewright.ui.Studio;

/** Makes the workbench's one {@link Play}. */
@NonNullByDefault({})
public final class PlayFactory extends AbstractServiceFactory {
    @Override
    @SuppressWarnings("rawtypes")
    public Object create(Class serviceInterface, IServiceLocator parentLocator, IServiceLocator locator) {
        Play inherited = parentLocator == null ? null : parentLocator.getService(Play.class);
        return inherited == null ? new Play(Studio.get()) : inherited;
    }
}
