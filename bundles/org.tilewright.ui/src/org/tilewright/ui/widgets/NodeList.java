package org.tilewright.ui.widgets;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.viewers.CellEditor;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.EditingSupport;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.StyledCellLabelProvider;
import org.eclipse.jface.viewers.TextCellEditor;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.nodes.NodeKind;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Overrides;
import org.tilewright.model.xml.XmlWriter;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;
import org.tilewright.ui.commands.KeyScope;

/** Nodes of the scene in front, each with its eye and lock. They can be selected, renamed and dragged. */
public final class NodeList {
    private static final int SWITCH_WIDTH = 26;

    private final Studio studio;
    private final Composite area;
    private final TreeViewer viewer;
    private final Function<SceneSession, List<Node>> roots;
    private final NodePages pages;
    private List<Node> revealed = List.of();
    private boolean updating;
    private boolean renaming;

    /** A list that has no children under its roots runs from front to back, and a tree from back to front. */
    public NodeList(
            Composite parent,
            Studio studio,
            int style,
            Function<SceneSession, List<Node>> roots,
            Function<Node, List<Node>> children) {
        this.studio = studio;
        this.roots = roots;
        pages = new NodePages(children);
        area = new Composite(parent, SWT.NONE);
        viewer = new TreeViewer(area, style | SWT.FULL_SELECTION | SWT.V_SCROLL | SWT.NO_SCROLL);
        viewer.setUseHashlookup(true);
        viewer.setContentProvider(new Content(children));
        createColumns();
        viewer.addSelectionChangedListener(event -> {
            if (updating) {
                return;
            }
            if (event.getStructuredSelection().size() == 1
                    && event.getStructuredSelection().getFirstElement() instanceof NodePages.Turn turn) {
                area.getDisplay().asyncExec(() -> turnPage(turn));
            } else {
                studio.session().ifPresent(session -> session.select(selection()));
            }
        });
        viewer.getTree().addListener(SWT.MouseDown, this::switchClicked);
        viewer.getTree().addListener(SWT.EraseItem, NodeList::drawSelection);
        viewer.getTree().addListener(SWT.MouseDoubleClick, event -> {
            ViewerCell cell = viewer.getCell(new Point(event.x, event.y));
            if (cell != null && cell.getColumnIndex() == 0) {
                event.display.asyncExec(this::rename);
            }
        });
        KeyScope.mark(viewer.getTree(), KeyScope.SCENE);
        NodeDrags.install(viewer, studio, (style & SWT.MULTI) == 0);
    }

    public Composite control() {
        return area;
    }

    public TreeViewer viewer() {
        return viewer;
    }

    /** Starts following the scene in front, with some of its nodes highlighted. */
    public void show(Function<SceneSession, List<Node>> highlighted) {
        studio.follow(area, () -> update(highlighted, true), Topic.SCENE, Topic.MODEL);
        studio.follow(area, () -> update(highlighted, false), Topic.SELECTION);
    }

    private void update(Function<SceneSession, List<Node>> highlighted, boolean rows) {
        if (viewer.isCellEditorActive()) {
            return;
        }
        updating = true;
        Optional<SceneSession> session = studio.session();
        List<Node> chosen = session.map(highlighted).orElse(List.of());
        boolean turned = !chosen.equals(revealed) && !chosen.isEmpty() && pages.reveal(chosen.getFirst());
        revealed = chosen;
        if (!session.equals(viewer.getInput())) {
            viewer.setInput(session);
        } else if (rows || turned) {
            // A reloaded scene has a new root, which would otherwise come closed.
            List<Node> fresh = session.map(roots).orElse(List.of()).stream()
                    .filter(root -> viewer.testFindItem(root) == null)
                    .toList();
            viewer.refresh();
            fresh.forEach(root -> viewer.expandToLevel(root, 1));
        }
        List<Node> wanted = pages.shownOf(chosen);
        if (!Set.copyOf(wanted).equals(Set.copyOf(selection()))) {
            viewer.setSelection(new StructuredSelection(wanted), true);
        }
        updating = false;
    }

    private void turnPage(NodePages.Turn turn) {
        if (!area.isDisposed()) {
            pages.follow(turn);
            refilter();
            viewer.reveal(pages.rowsUnder(turn.parent()).getFirst());
        }
    }

    /** Asks for the rows again. Nodes that are now left out stay selected. */
    public void refilter() {
        updating = true;
        viewer.refresh();
        updating = false;
    }

    private List<Node> selection() {
        return viewer.getStructuredSelection().stream()
                .filter(Node.class::isInstance)
                .map(Node.class::cast)
                .toList();
    }

    public void rename() {
        // A view that is activated hands out the focus, which would end the typing as it starts.
        if (viewer.getTree().isDisposed() || !viewer.getTree().forceFocus()) {
            return;
        }
        selection().stream().findFirst().ifPresent(node -> {
            renaming = true;
            viewer.editElement(node, 0);
            renaming = false;
        });
    }

    private void createColumns() {
        TreeColumnLayout layout = new TreeColumnLayout();
        area.setLayout(layout);
        TreeViewerColumn name = column(cell -> {
            Node node = (Node) cell.getElement();
            cell.setText(node.getName());
            cell.setImage(Icons.of(NodeKind.of(node)));
            cell.setForeground(Nodes.isShown(node) && !Nodes.isInstanced(node) ? null : new Color(132, 140, 152));
        });
        name.setEditingSupport(new Renaming());
        layout.setColumnData(name.getColumn(), new ColumnWeightData(1, 40));
        TreeViewerColumn eye =
                column(cell -> cell.setImage(Icons.get(((Node) cell.getElement()).isVisible() ? "eye" : "eye-off")));
        TreeViewerColumn lock =
                column(cell -> cell.setImage(Icons.get(((Node) cell.getElement()).isLocked() ? "lock" : "unlock")));
        layout.setColumnData(eye.getColumn(), new ColumnPixelData(SWITCH_WIDTH, false));
        layout.setColumnData(lock.getColumn(), new ColumnPixelData(SWITCH_WIDTH, false));
    }

    private TreeViewerColumn column(Consumer<ViewerCell> filler) {
        TreeViewerColumn column = new TreeViewerColumn(viewer, SWT.NONE);
        // Drawn here, for the reason that IconRows gives.
        column.setLabelProvider(new StyledCellLabelProvider() {
            @Override
            @NonNullByDefault({})
            public void update(ViewerCell cell) {
                if (cell.getElement() instanceof NodePages.Turn turn) {
                    cell.setText(cell.getColumnIndex() == 0 ? turn.label() : "");
                    cell.setImage(null);
                    cell.setForeground(null);
                } else {
                    filler.accept(cell);
                }
            }
        });
        return column;
    }

    /** The system's own highlight is too strong for the eye and the lock to show on. */
    private static void drawSelection(Event event) {
        if ((event.detail & SWT.SELECTED) != 0) {
            event.detail &= ~SWT.SELECTED;
            event.gc.setBackground(
                    Images.isDark((Control) event.widget) ? new Color(44, 68, 98) : new Color(204, 224, 246));
            event.gc.fillRectangle(event.getBounds());
        }
    }

    private void switchClicked(Event event) {
        ViewerCell cell = viewer.getCell(new Point(event.x, event.y));
        if (event.button == 1 && cell != null && cell.getColumnIndex() > 0 && cell.getElement() instanceof Node node) {
            if (cell.getColumnIndex() == 1) {
                set(node, node.isVisible() ? "Hide" : "Show", ModelPackage.Literals.NODE__VISIBLE, !node.isVisible());
            } else {
                set(node, node.isLocked() ? "Unlock" : "Lock", ModelPackage.Literals.NODE__LOCKED, !node.isLocked());
            }
        }
    }

    private void set(Node node, String label, EAttribute attribute, Object value) {
        studio.project()
                .ifPresent(project -> project.history().edit(label, () -> Overrides.set(node, attribute, value)));
    }

    @NonNullByDefault({})
    private final class Renaming extends EditingSupport {
        private final TextCellEditor editor = new TextCellEditor(viewer.getTree());

        Renaming() {
            super(viewer);
        }

        @Override
        protected CellEditor getCellEditor(Object node) {
            return editor;
        }

        @Override
        protected boolean canEdit(Object node) {
            return renaming;
        }

        @Override
        protected Object getValue(Object node) {
            return ((Node) node).getName();
        }

        @Override
        protected void setValue(Object node, Object name) {
            if (name instanceof String text && !text.isBlank() && XmlWriter.canHold(text)) {
                set((Node) node, "Rename", ModelPackage.Literals.NODE__NAME, text.strip());
            }
        }
    }

    @NonNullByDefault({})
    private final class Content implements ITreeContentProvider {
        private final Function<@NonNull Node, @NonNull List<@NonNull Node>> children;

        Content(Function<@NonNull Node, @NonNull List<@NonNull Node>> children) {
            this.children = children;
        }

        @Override
        public Object[] getElements(Object input) {
            return input instanceof Optional<?> held && held.isPresent() && held.get() instanceof SceneSession session
                    ? roots.apply(session).toArray()
                    : new Object[0];
        }

        @Override
        public Object[] getChildren(Object node) {
            return node instanceof Node parent ? pages.rowsUnder(parent).toArray() : new Object[0];
        }

        @Override
        public Object getParent(Object node) {
            Optional<Node> parent = node instanceof Node child ? Nodes.parent(child) : Optional.empty();
            return parent.isPresent() && hasChildren(parent.get()) ? parent.get() : null;
        }

        @Override
        public boolean hasChildren(Object node) {
            return node instanceof Node parent && !children.apply(parent).isEmpty();
        }
    }
}
