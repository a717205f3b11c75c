package org.tilewright.ui.lua;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.StatusDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.tilewright.lua.assist.Edit;
import org.tilewright.lua.assist.Rename;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Work;
import org.tilewright.ui.lua.editor.ScriptEditor;
import org.tilewright.ui.lua.views.SiteTable;

/** Asks for a new name, with a preview, and then edits each script in its editor, where it can be undone. */
final class Renaming extends StatusDialog {
    private final ScriptEditor editor;
    private final Rename rename;
    private final List<SiteTable.Row> rows;
    private String name;

    private Renaming(ScriptEditor editor, Rename rename, List<SiteTable.Row> rows) {
        super(Studio.get().shell());
        this.editor = editor;
        this.rename = rename;
        this.rows = rows;
        name = rename.name();
        setTitle("Rename " + name);
        setHelpAvailable(false);
        setShellStyle(getShellStyle() | SWT.RESIZE);
    }

    private interface Step {
        Work run() throws Rename.Refusal;
    }

    private static Work orRefusal(Step step, Consumer<String> refused) {
        try {
            return step.run();
        } catch (Rename.Refusal e) {
            return () -> refused.accept(e.getMessage());
        }
    }

    private static void refuse(String reason) {
        Studio.get().messages().ask("Not Renamed", reason, "Close");
    }

    static void start(ScriptEditor editor) {
        int offset = editor.selection().start();
        editor.ask((project, chunk) -> orRefusal(
                () -> {
                    Rename rename = Rename.at(project, chunk, offset);
                    List<SiteTable.Row> rows = SiteTable.rows(rename.sites());
                    return () -> new Renaming(editor, rename, rows).ask();
                },
                Renaming::refuse));
    }

    private void ask() {
        if (open() == OK && !name.equals(rename.name())) {
            editor.ask((project, chunk) -> orRefusal(
                    () -> {
                        Map<Chunk, List<Edit>> edits = rename.to(name);
                        return () -> apply(edits);
                    },
                    Renaming::refuse));
        }
    }

    private void apply(Map<Chunk, List<Edit>> edits) {
        List<Runnable> changes = new ArrayList<>();
        edits.forEach((chunk, each) -> Places.open(chunk.path())
                .filter(open -> open.text().equals(chunk.text()))
                .ifPresent(open -> changes.add(() -> open.apply(each))));
        Places.open(editor.path());
        if (changes.size() < edits.size()) {
            refuse("A script has changed since the preview was made. Try again.");
        } else {
            changes.forEach(Runnable::run);
            Studio.get().messages().say("Renamed " + SiteTable.count(rows) + ".");
        }
    }

    @Override
    @NonNullByDefault({})
    protected Control createDialogArea(Composite parent) {
        Composite area = (Composite) super.createDialogArea(parent);
        new Label(area, SWT.NONE).setText("New name, for " + SiteTable.count(rows) + ":");
        Text field = new Text(area, SWT.BORDER);
        field.setLayoutData(new GridData(GridData.FILL_HORIZONTAL));
        field.setText(name);
        field.selectAll();
        SiteTable preview = new SiteTable(area, SWT.BORDER);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(convertWidthInCharsToPixels(100), convertHeightInCharsToPixels(14))
                .applyTo(preview.control());
        preview.show(rows, name);
        field.addListener(SWT.Modify, event -> {
            String typed = field.getText().strip();
            name = typed;
            preview.show(rows, typed);
            updateStatus(new Status(IStatus.OK, Renaming.class, ""));
            editor.ask((project, chunk) -> orRefusal(
                    () -> {
                        rename.to(typed);
                        return () -> {};
                    },
                    reason -> {
                        if (typed.equals(name) && !field.isDisposed()) {
                            updateStatus(Status.error(reason));
                        }
                    }));
        });
        return area;
    }
}
