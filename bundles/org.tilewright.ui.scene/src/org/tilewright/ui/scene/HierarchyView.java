package org.tilewright.ui.scene;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.tilewright.editing.SceneSession;
import org.tilewright.model.Node;
import org.tilewright.model.tree.Nodes;
import org.tilewright.ui.PanelView;
import org.tilewright.ui.Studio;
import org.tilewright.ui.commands.CommandBar;
import org.tilewright.ui.widgets.NodeList;
import org.tilewright.ui.widgets.Panels;

/** The tree of the nodes of the scene in front. */
public final class HierarchyView extends PanelView {
    public static final String ID = "org.tilewright.hierarchy";

    private Optional<NodeList> list = Optional.empty();

    @Override
    protected Control createContent(Composite parent, Studio studio) {
        Text filter = Panels.filter(
                parent,
                studio,
                () -> studio.session().isPresent() ? "Filter by name or tag" : "Open a scene to list its nodes");
        NodeList nodes = new NodeList(
                parent,
                studio,
                SWT.MULTI,
                session -> matching(List.of(session.scene().getRoot()), filter),
                node -> matching(Nodes.children(node), filter));
        GridDataFactory.fillDefaults().grab(true, true).applyTo(nodes.control());
        TreeViewer viewer = nodes.viewer();
        viewer.setAutoExpandLevel(2);
        Panels.narrow(filter, viewer, nodes::refilter);
        nodes.show(SceneSession::selection);
        addContextMenu(viewer.getTree());
        CommandBar.fill(getViewSite().getActionBars().getToolBarManager(), "addNode");
        list = Optional.of(nodes);
        return viewer.getTree();
    }

    private static List<Node> matching(List<Node> nodes, Text filter) {
        String text = filter.getText().strip().toLowerCase(Locale.ROOT);
        return text.isEmpty()
                ? nodes
                : nodes.stream().filter(node -> matches(node, text)).toList();
    }

    /** A node stays in the tree for the sake of any descendant that matches. */
    private static boolean matches(Node node, String text) {
        return Stream.concat(Stream.of(node.getName()), node.getTags().stream())
                        .anyMatch(word -> word.toLowerCase(Locale.ROOT).contains(text))
                || Nodes.children(node).stream().anyMatch(child -> matches(child, text));
    }

    /** Lets the selected node's name be typed over. */
    public void rename() {
        list.ifPresent(NodeList::rename);
    }
}
