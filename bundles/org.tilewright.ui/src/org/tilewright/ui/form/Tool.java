package org.tilewright.ui.form;

import java.util.List;
import java.util.function.Supplier;
import org.eclipse.core.commands.NotEnabledException;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.tilewright.ui.Messages;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Work;
import org.tilewright.ui.widgets.Icons;

/**
 * A button in a form, or an item in a menu.
 *
 * @param icon the name of one, or empty
 */
public record Tool(String icon, String label, Work work) {
    /** A tool that offers others in a menu. */
    public static Tool menu(String icon, String label, Supplier<List<Tool>> choices) {
        return new Tool(icon, label, () -> {
            Menu menu = new Menu(Studio.get().shell(), SWT.POP_UP);
            for (Tool choice : choices.get()) {
                MenuItem item = new MenuItem(menu, SWT.PUSH);
                item.setText(Messages.literal(choice.label));
                item.setImage(choice.icon.isEmpty() ? null : Icons.get(choice.icon));
                item.addListener(SWT.Selection, event -> Studio.get().attempt(choice.work));
            }
            // The choice is announced after the menu hides.
            menu.addListener(SWT.Hide, event -> event.display.asyncExec(menu::dispose));
            menu.setVisible(true);
        });
    }

    /** A tool that runs one of our commands, by the last part of its id. */
    public static Tool command(String icon, String label, String name) {
        return new Tool(icon, label, () -> {
            try {
                PlatformUI.getWorkbench()
                        .getService(IHandlerService.class)
                        .executeCommand("org.tilewright." + name, null);
            } catch (NotEnabledException e) {
                Studio.get().messages().say(label + " cannot be used now.");
            } catch (CommandException e) {
                throw new IllegalStateException(e);
            }
        });
    }
}
