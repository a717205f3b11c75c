package org.tilewright.editing;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.tilewright.editing.nodes.NodeTool;
import org.tilewright.editing.paint.CellSet;
import org.tilewright.editing.paint.Stamp;
import org.tilewright.editing.paint.TilePainter;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Tilemap;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.tree.Nodes;

/** What one editor knows about its scene beyond the file: the selection, the active layer, the tool and the guides. */
public final class SceneSession {
    private final OpenProject project;
    private final DocumentResource resource;
    private final Listeners<Change> listeners = new Listeners<>();
    private final TilePainter painter;
    private final NodeTool nodeTool;
    private final List<Runnable> subscriptions;
    private final Set<Switch> switches = EnumSet.of(Switch.GRID, Switch.SNAP, Switch.ANIMATE);
    private List<Node> selection = List.of();
    private Node root;
    private String message = "";

    /** What has changed. */
    public enum Change {
        /** Cells and bounds only. */
        CELLS,
        /** Anything in the project's files or art. */
        MODEL,
        SELECTION,
        /** A switch, the tool or the brush. */
        TOOLS,
        MESSAGE
    }

    /** Something that is on or off. */
    public enum Switch {
        /** The tile tool, in place of the select tool. */
        TILE_TOOL,
        GRID,
        DIM_OTHER_LAYERS,
        SNAP,
        ANIMATE,
        COLLISION
    }

    public SceneSession(OpenProject project, DocumentResource resource) {
        this.project = project;
        this.resource = resource;
        root = scene().getRoot();
        painter = new TilePainter(project, this::say, System.nanoTime());
        nodeTool = new NodeTool(this);
        project.assets().expandInstances(resource);
        painter.setLayer(topLayer());
        subscriptions = List.of(
                project.history().listen(this::modelChanged), project.paintBox().listen(this::paintBoxChanged));
    }

    public void dispose() {
        nodeTool.cancel();
        subscriptions.forEach(Runnable::run);
    }

    public OpenProject project() {
        return project;
    }

    public DocumentResource resource() {
        return resource;
    }

    public Scene scene() {
        return (Scene) resource.document();
    }

    public TilePainter painter() {
        return painter;
    }

    public NodeTool nodeTool() {
        return nodeTool;
    }

    public Runnable listen(Consumer<Change> listener) {
        return listeners.add(listener);
    }

    public void announce(Change change) {
        listeners.tell(change);
    }

    public List<Node> selection() {
        return selection;
    }

    /** Selecting a layer makes it the active one. */
    public void select(List<Node> nodes) {
        if (!selection.equals(nodes)) {
            selection = List.copyOf(nodes);
            nodes.stream()
                    .flatMap(node -> Nodes.component(node, Tilemap.class).stream())
                    .filter(layer -> !Nodes.isInstanced(layer))
                    .findFirst()
                    .ifPresent(layer -> painter.setLayer(Optional.of(layer)));
            announce(Change.SELECTION);
        }
    }

    public Optional<Tilemap> activeLayer() {
        return painter.layer();
    }

    public boolean isOn(Switch which) {
        return switches.contains(which);
    }

    public void set(Switch which, boolean on) {
        if (on ? switches.add(which) : switches.remove(which)) {
            painter.cancel();
            nodeTool.cancel();
            announce(Change.TOOLS);
        }
    }

    public void toggle(Switch which) {
        set(which, !isOn(which));
    }

    /** Makes a stamp the brush. The selected cells are let go, so that turning and mirroring act on the brush. */
    public void choose(Stamp stamp) {
        painter.select(new CellSet(), false);
        project.paintBox().choose(stamp);
    }

    /** The last thing that a tool had to tell the user. */
    public String message() {
        return message;
    }

    public void say(String text) {
        message = text;
        announce(Change.MESSAGE);
    }

    private void paintBoxChanged() {
        announce(Change.TOOLS);
    }

    private void modelChanged(History.Event event) {
        if (event.cause() == History.Cause.SAVE) {
            return;
        }
        painter.cancel();
        if (event.onlyCells()) {
            announce(Change.CELLS);
            return;
        }
        boolean reloaded = root != scene().getRoot();
        root = scene().getRoot();
        UnaryOperator<Node> current = node -> reloaded ? sameIdAs(node) : node;
        selection = selection.stream().map(current).filter(this::isInScene).toList();
        painter.setLayer(activeLayer()
                .filter(layer -> layer.eContainer() != null)
                .map(Nodes::of)
                .map(current)
                .filter(this::isInScene)
                .flatMap(node -> Nodes.component(node, Tilemap.class))
                .or(this::topLayer));
        announce(Change.MODEL);
    }

    private Node sameIdAs(Node old) {
        return Nodes.subtree(root).stream()
                .filter(node -> node.getId().equals(old.getId()))
                .findFirst()
                .orElse(old);
    }

    private boolean isInScene(Node node) {
        return Nodes.lineage(node).getLast() == root;
    }

    /** The frontmost layer that is shown, or failing that any. */
    private Optional<Tilemap> topLayer() {
        List<Tilemap> layers = Nodes.layers(root).reversed();
        return layers.stream()
                .filter(layer -> Nodes.isShown(Nodes.of(layer)))
                .findFirst()
                .or(() -> layers.stream().findFirst());
    }
}
