package org.tilewright.ui.play;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeColumn;
import org.eclipse.swt.widgets.TreeItem;
import org.tilewright.runtime.lua.Debugger;
import org.tilewright.ui.widgets.Icons;

/** One call's variables, fetched as they are opened. What was open stays open from one stop to the next. */
final class VariableTree {
    private final Debugging debugging;
    private final Tree tree;
    private final Set<List<String>> open = new HashSet<>();
    private Optional<Debugger.Call> shown = Optional.empty();
    private List<Debugger.Variable> results = List.of();

    VariableTree(Composite parent, Debugging debugging) {
        this.debugging = debugging;
        Composite holder = new Composite(parent, SWT.NONE);
        TreeColumnLayout layout = new TreeColumnLayout();
        holder.setLayout(layout);
        tree = new Tree(holder, SWT.SINGLE | SWT.FULL_SELECTION);
        tree.setHeaderVisible(true);
        for (String title : List.of("Name", "Value")) {
            TreeColumn column = new TreeColumn(tree, SWT.NONE);
            column.setText(title);
            layout.setColumnData(column, new ColumnWeightData(tree.getColumnCount() + 1));
        }
        tree.addListener(SWT.Expand, event -> expand((TreeItem) event.item));
        tree.addListener(SWT.Collapse, event -> open.remove(pathOf((TreeItem) event.item)));
    }

    void show(Optional<Debugger.Call> call) {
        if (!call.equals(shown)) {
            shown = call;
            results = List.of();
            refill();
        }
    }

    /** The result goes on top. The rest is read again, since the Lua may have changed it. */
    void evaluate(String lua) {
        if (!lua.isEmpty()) {
            debugging.evaluate(lua).thenAccept(result -> {
                results = result;
                refill();
            });
        }
    }

    private void refill() {
        Optional<Debugger.Call> call = shown;
        tree.removeAll();
        call.ifPresent(wanted -> debugging.children(wanted.handle()).thenAccept(found -> {
            if (!tree.isDisposed() && shown.equals(call)) {
                tree.removeAll();
                results.forEach(each -> fill(new TreeItem(tree, SWT.NONE), each).setImage(Icons.get("console")));
                found.forEach(each -> fill(new TreeItem(tree, SWT.NONE), each));
            }
        }));
    }

    private TreeItem fill(TreeItem item, Debugger.Variable variable) {
        item.setText(new String[] {variable.name(), variable.value()});
        if (variable.handle() != 0) {
            item.setData(variable.handle());
            new TreeItem(item, SWT.NONE);
            if (open.contains(pathOf(item))) {
                expand(item);
            }
        }
        return item;
    }

    private void expand(TreeItem item) {
        open.add(pathOf(item));
        if (item.getData() instanceof Integer handle) {
            item.setData(null);
            debugging.children(handle).thenAccept(found -> {
                if (!item.isDisposed()) {
                    item.removeAll();
                    found.forEach(each -> fill(new TreeItem(item, SWT.NONE), each));
                    item.setExpanded(true);
                }
            });
        }
    }

    private static List<String> pathOf(TreeItem item) {
        return Stream.iterate(item, Objects::nonNull, TreeItem::getParentItem)
                .map(TreeItem::getText)
                .toList();
    }
}
