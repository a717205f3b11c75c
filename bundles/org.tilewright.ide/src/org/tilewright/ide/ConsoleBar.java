package org.tilewright.ide;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.console.IConsole;
import org.eclipse.ui.console.IConsoleConstants;
import org.eclipse.ui.console.IConsolePageParticipant;
import org.eclipse.ui.console.IConsoleView;
import org.eclipse.ui.part.IPageBookViewPage;

/** Leaves on the Console's toolbar only what is of use with our one console, and wraps its lines. */
@NonNullByDefault({})
public final class ConsoleBar implements IConsolePageParticipant {
    @Override
    public void init(IPageBookViewPage page, IConsole console) {
        IViewPart view = page.getSite().getPage().findView(IConsoleConstants.ID_CONSOLE_VIEW);
        if (view == null) {
            return;
        }
        ((IConsoleView) view).setWordWrap(true);
        IActionBars bars = view.getViewSite().getActionBars();
        for (IContributionItem item : bars.getToolBarManager().getItems()) {
            // The view's own buttons pin, choose and open consoles. The page's come wrapped.
            if (item instanceof ActionContributionItem) {
                bars.getToolBarManager().remove(item);
            }
        }
        bars.updateActionBars();
    }

    @Override
    public void activated() {}

    @Override
    public void deactivated() {}

    @Override
    public void dispose() {}

    @Override
    public <T> T getAdapter(Class<T> adapter) {
        return null;
    }
}
