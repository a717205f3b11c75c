package org.tilewright.ide;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;
import org.eclipse.ui.PlatformUI;
import org.tilewright.model.values.ProblemException;
import org.tilewright.plugins.Plugin;
import org.tilewright.plugins.PluginFolder;
import org.tilewright.ui.Messages;
import org.tilewright.ui.Studio;
import org.tilewright.ui.widgets.Icons;

/** Lists, adds and removes the user's plugins. */
public final class PluginsPage extends PreferencePage implements IWorkbenchPreferencePage {
    private final PluginFolder folder = PluginFolder.ofUser();
    private final Messages messages = Studio.get().messages();
    private boolean changed;

    /** Names each plugin that does not work, in the Console and the status line. */
    static void reportBroken(Messages messages) {
        for (Plugin plugin : PluginFolder.ofUser().broken()) {
            messages.log("Tilewright: " + plugin.complaint());
            messages.say("The plugin " + plugin.id() + " does not work. File > Plugins says why.");
        }
    }

    @Override
    @NonNullByDefault({})
    public void init(IWorkbench workbench) {
        noDefaultAndApplyButton();
        setDescription("A plugin can do all that you can on this computer, so add only those that you trust.");
    }

    @Override
    @NonNullByDefault({})
    protected Control createContents(Composite parent) {
        Composite area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(area);
        Table table = new Table(area, SWT.SINGLE | SWT.FULL_SELECTION | SWT.BORDER);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .span(1, 2)
                .hint(520, 200)
                .applyTo(table);
        table.setHeaderVisible(true);
        Stream.of("Plugin", "Version", "State").forEach(title -> new TableColumn(table, SWT.NONE).setText(title));
        Button add = button(area, "&Add\u2026");
        Button remove = button(area, "&Remove");
        Text details = new Text(area, SWT.READ_ONLY | SWT.WRAP | SWT.MULTI);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .hint(1, convertHeightInCharsToPixels(4))
                .applyTo(details);
        Runnable select = () -> {
            remove.setEnabled(selected(table).isPresent());
            details.setText(selected(table)
                    .map(plugin -> plugin.works()
                            ? plugin.name() + "\n" + plugin.file()
                            : "It does not work: " + plugin.fault() + ".")
                    .orElse("No plugins are installed. 'tilewright plugin new' starts one."));
        };
        table.addListener(SWT.Selection, event -> select.run());
        add.addListener(
                SWT.Selection, event -> askForJar().ifPresent(jar -> change(table, () -> folder.add(jar), select)));
        remove.addListener(
                SWT.Selection,
                event -> selected(table).ifPresent(plugin -> change(table, () -> folder.remove(plugin), select)));
        fill(table);
        select.run();
        return area;
    }

    private Button button(Composite parent, String label) {
        Button button = new Button(parent, SWT.PUSH);
        button.setText(label);
        setButtonLayoutData(button).verticalAlignment = SWT.TOP;
        return button;
    }

    private static Optional<Plugin> selected(Table table) {
        return Stream.of(table.getSelection())
                .map(item -> (Plugin) item.getData())
                .findFirst();
    }

    private void fill(Table table) {
        table.removeAll();
        for (Plugin plugin : folder.list()) {
            TableItem item = new TableItem(table, SWT.NONE);
            item.setData(plugin);
            item.setText(new String[] {
                plugin.id(),
                plugin.version(),
                !plugin.works() ? "Does not work" : plugin.isLoaded() ? "Loaded" : "Loads after a restart"
            });
            item.setImage(Icons.get(plugin.works() ? "component" : "problems"));
        }
        Stream.of(table.getColumns()).forEach(column -> {
            column.pack();
            column.setWidth(column.getWidth() + convertWidthInCharsToPixels(3));
        });
        table.select(0);
    }

    private Optional<Path> askForJar() {
        FileDialog dialog = new FileDialog(getShell(), SWT.OPEN);
        dialog.setText("Add a Plugin");
        dialog.setFilterExtensions(new String[] {"*.jar"});
        return Optional.ofNullable(dialog.open()).map(Path::of);
    }

    private interface Change {
        void run() throws ProblemException;
    }

    private void change(Table table, Change change, Runnable then) {
        try {
            change.run();
            if (!changed) {
                changed = true;
                // The change is made already, so this is asked however the dialog is closed.
                getShell().addListener(SWT.Dispose, event -> event.display.asyncExec(this::offerRestart));
            }
        } catch (ProblemException e) {
            MessageDialog.openError(
                    getShell(), "Plugins", Messages.literal(e.problem().toString()));
        }
        fill(table);
        then.run();
    }

    private void offerRestart() {
        if (messages.ask(
                        "Plugins",
                        "Play and commands use the change at once. The editor needs a restart.",
                        "Restart Now",
                        "Later")
                == 0) {
            PlatformUI.getWorkbench().restart();
        }
    }
}
