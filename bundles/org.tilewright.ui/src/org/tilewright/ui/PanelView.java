package org.tilewright.ui;

import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.part.ViewPart;

/** A view that is one panel, made when the view first shows. */
public abstract class PanelView extends ViewPart {
    private Optional<Control> focus = Optional.empty();

    /** Fills the view, and returns the control that takes the keyboard. */
    protected abstract Control createContent(Composite parent, Studio studio);

    @Override
    @NonNullByDefault({})
    public final void createPartControl(Composite parent) {
        focus = Optional.of(createContent(parent, Studio.get()));
    }

    @Override
    public final void setFocus() {
        focus.ifPresent(Control::forceFocus);
    }

    /** Gives a control the context menu that plugins declare under the view's id. */
    protected final void addContextMenu(Control control) {
        MenuManager menu = new MenuManager();
        menu.setRemoveAllWhenShown(true);
        control.setMenu(menu.createContextMenu(control));
        // A selection of its own keeps Eclipse's contributions for files out of it.
        getSite().registerContextMenu(menu, null);
    }
}
