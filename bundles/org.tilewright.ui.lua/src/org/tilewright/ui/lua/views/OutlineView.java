package org.tilewright.ui.lua.views;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.tilewright.lua.assist.Outline;
import org.tilewright.ui.PanelView;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;
import org.tilewright.ui.form.Form;
import org.tilewright.ui.form.Row;
import org.tilewright.ui.lua.LuaStudio;
import org.tilewright.ui.lua.editor.ScriptEditor;
import org.tilewright.ui.widgets.IconRows;
import org.tilewright.ui.widgets.Icons;

/** The functions and top-level variables of the script in front. */
public final class OutlineView extends PanelView {
    public static final String ID = "org.tilewright.outline";

    /** The rows are redrawn only when their labels change, which most edits do not do. */
    private List<Line> rows = List.of();

    private List<Outline> items = List.of();

    /** @param index tells apart rows that read the same */
    private record Line(int index, String label, boolean function) {}

    @Override
    protected Control createContent(Composite parent, Studio studio) {
        LuaStudio lua = LuaStudio.get();
        TableViewer viewer = new TableViewer(parent, SWT.VIRTUAL | SWT.SINGLE | SWT.FULL_SELECTION);
        viewer.setContentProvider(ArrayContentProvider.getInstance());
        viewer.setLabelProvider(
                new IconRows<>(Line.class, Line::label, row -> Icons.get(row.function ? "function" : "variable")));
        Table table = viewer.getTable();
        Form hint = new Form(parent, studio);
        hint.show(List.of(new Row.Note("Open a script to list its functions.")));
        StackLayout stack = new StackLayout();
        parent.setLayout(stack);
        Runnable go = () -> lua.front()
                .filter(editor -> table.getSelectionIndex() >= 0)
                .ifPresent(editor ->
                        editor.select(items.get(table.getSelectionIndex()).name()));
        table.addListener(SWT.Selection, event -> go.run());
        table.addListener(SWT.DefaultSelection, event -> studio.editors().focus());
        Runnable update = () -> {
            show(viewer, lua.front().map(ScriptEditor::outline).orElse(List.of()));
            stack.topControl = lua.front().isPresent() ? table : hint.control();
            parent.layout();
        };
        Runnable remove = lua.listen(editor -> update.run());
        table.addListener(SWT.Dispose, event -> remove.run());
        studio.follow(table, update, Topic.TOOLS, Topic.FILES);
        return table;
    }

    private void show(TableViewer viewer, List<Outline> outline) {
        List<Line> before = rows;
        rows = new ArrayList<>();
        items = new ArrayList<>();
        add(outline, "");
        if (!rows.equals(before)) {
            viewer.setInput(rows);
        }
    }

    private void add(List<Outline> level, String indent) {
        for (Outline item : level) {
            rows.add(new Line(rows.size(), indent + item.label(), item.function()));
            items.add(item);
            add(item.children(), indent + "    ");
        }
    }
}
