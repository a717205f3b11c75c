package org.tilewright.ui.lua.views;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.tilewright.lua.assist.Outline;
import org.tilewright.ui.PanelView;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;
import org.tilewright.ui.lua.LuaStudio;
import org.tilewright.ui.lua.editor.ScriptEditor;
import org.tilewright.ui.widgets.Icons;

/** The functions and top-level variables of the script in front. */
public final class OutlineView extends PanelView {
    public static final String ID = "org.tilewright.outline";

    /** The rows are redrawn only when their labels change, which most edits do not do. */
    private List<String> labels = List.of();

    private List<Outline> items = List.of();

    @Override
    protected Control createContent(Composite parent, Studio studio) {
        LuaStudio lua = LuaStudio.get();
        Table table = new Table(parent, SWT.VIRTUAL | SWT.SINGLE | SWT.FULL_SELECTION);
        table.addListener(SWT.SetData, event -> {
            // GTK also asks for a row that it is removing.
            if (event.index < 0) {
                return;
            }
            ((TableItem) event.item).setText(labels.get(event.index));
            ((TableItem) event.item).setImage(Icons.get(items.get(event.index).function() ? "function" : "variable"));
        });
        Runnable go = () -> lua.front()
                .filter(editor -> table.getSelectionIndex() >= 0)
                .ifPresent(editor ->
                        editor.select(items.get(table.getSelectionIndex()).name()));
        table.addListener(SWT.Selection, event -> go.run());
        table.addListener(SWT.DefaultSelection, event -> studio.editors().focus());
        Runnable update =
                () -> show(table, lua.front().map(ScriptEditor::outline).orElse(List.of()));
        Runnable remove = lua.listen(editor -> update.run());
        table.addListener(SWT.Dispose, event -> remove.run());
        studio.follow(table, update, Topic.TOOLS, Topic.FILES);
        return table;
    }

    private void show(Table table, List<Outline> outline) {
        List<String> before = labels;
        labels = new ArrayList<>();
        items = new ArrayList<>();
        add(outline, "");
        if (!labels.equals(before)) {
            table.setItemCount(labels.size());
            table.clearAll();
        }
    }

    private void add(List<Outline> level, String indent) {
        for (Outline item : level) {
            labels.add(indent + item.label());
            items.add(item);
            add(item.children(), indent + "    ");
        }
    }
}
