package org.tilewright.editing.paint;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Vector2d;
import org.tilewright.editing.Modifier;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.Pointer;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.Lattice;
import org.tilewright.model.grid.LayerSpace;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.TerrainRef;

/** Runs the tile tools on one scene: it turns pointer events into gestures, and holds the selected cells. */
public final class TilePainter {
    private final OpenProject project;
    private final Consumer<String> messages;
    private Optional<Tilemap> layer = Optional.empty();
    private Optional<TerrainRef> invited = Optional.empty();
    private @Nullable Gesture gesture;
    /** What the hovering gesture was begun with. It is begun again when any of this changes. */
    private List<Object> hoverKey = List.of();

    /** Where the gesture was last moved to. */
    private CellPoint reached = CellPoint.ORIGIN;

    private boolean pressed;
    private Optional<CellPoint> hovered = Optional.empty();
    private @Nullable CellPoint lastPainted;
    private CellSet selection = new CellSet();
    private boolean allLayers;
    private long seed;
    private Oriented oriented = new Oriented(Stamp.NONE, Orientation.UPRIGHT, Lattice.SQUARE, Stamp.NONE);

    private record Oriented(Stamp plain, Orientation orientation, Lattice lattice, Stamp result) {}

    /** The messages are for the user, such as why nothing was painted. */
    public TilePainter(OpenProject project, Consumer<String> messages, long seed) {
        this.project = project;
        this.messages = messages;
        this.seed = seed;
    }

    public Optional<Tilemap> layer() {
        return layer;
    }

    public void setLayer(Optional<Tilemap> value) {
        if (!layer.equals(value)) {
            layer = value;
            invited = Optional.empty();
            cancel();
        }
    }

    /** The cell under the pointer, on the active layer. */
    public Optional<CellPoint> hovered() {
        return hovered;
    }

    public boolean isPressed() {
        return pressed;
    }

    /** Finds the cell under the pointer, and does no more. */
    public void track(Pointer pointer) {
        hovered = layer().flatMap(active -> {
            LayerSpace space = project.assets().space(active);
            Vector2d at = new Vector2d(pointer.world());
            if (paintsCorners()) {
                CellPoint diagonal = space.geometry().fromLattice(new CellPoint(1, 1));
                at.add(space.centreOf(diagonal.x(), diagonal.y())
                        .sub(space.centreOf(0, 0), new Vector2d())
                        .div(2));
            }
            return space.cellAt(at);
        });
    }

    /** The terrain that the tool paints, unless it paints the stamp or the terrain has no tiles. */
    public Optional<TerrainBrush> terrain() {
        return layer.flatMap(active -> TerrainBrush.of(project, active, invited));
    }

    /** Lets the active layer be painted with a terrain of a tileset that it does not use yet. */
    public void invite(TerrainRef terrain) {
        invited = Optional.of(terrain);
    }

    /** Whether the hovered and marked cells stand for their top-left corners, and so are best drawn around those. */
    public boolean paintsCorners() {
        return paintBox().tool().followsPointer()
                && terrain().filter(TerrainBrush::atCorners).isPresent();
    }

    public void move(Pointer pointer) {

        track(pointer);
        if (hovered.isEmpty() || layer.filter(TilePainter::isOpen).isEmpty()) {
            gesture = null;
            return;
        }
        CellPoint cell = hovered.get();
        Tilemap active = layer.get();
        TileTool tool = paintBox().tool();
        // A fill or a wand keeps its area while the pointer stays in it, which spares finding it again.
        Object place = tool == TileTool.FILL || tool == TileTool.WAND ? tool : cell;
        List<Object> key = List.of(
                tool,
                place,
                pointer.held(),
                paintBox().brush(),
                selection,
                terrain(),
                paintBox().retilesAsPainted(),
                paintBox().isAutotileDisabled());
        Gesture current = gesture;
        if (current == null || !pressed && !key.equals(hoverKey)) {
            hoverKey = key;
            current = tool.begin(workpiece(active), cell, pointer.held());
            gesture = current;
        } else if (cell.equals(reached)) {
            return;
        }
        reached = cell;
        Gesture moving = current;
        withinLimits(() -> moving.moveTo(cell));
    }

    void withinLimits(Runnable work) {
        try {
            work.run();
        } catch (TooManyCells refused) {
            cancel();
            say(Objects.requireNonNull(refused.getMessage()));
        }
    }

    public void press(Pointer pointer) {
        pressed = false;
        move(pointer);
        TileTool tool = paintBox().tool();
        if (layer.isEmpty()) {
            say("Add a tile layer in the Tiles view to paint on.");
        } else if (!isOpen(layer.get())) {
            Node node = Nodes.of(layer.get());
            say(node.getName() + (Nodes.isShown(node) ? " is locked." : " is hidden."));
        } else if ((tool.usesBrush() || tool == TileTool.TERRAIN)
                && !pointer.held().contains(Modifier.ERASE)
                && !hasPaint(layer.get())) {
            say("Choose a " + (paintBox().paintsTerrain() ? "terrain that has tiles" : "tile")
                    + " in the Tiles view to paint with.");
        } else {
            pressed = gesture != null;
        }
    }

    private boolean hasPaint(Tilemap active) {
        return paintBox().paintsTerrain()
                ? terrain().isPresent()
                : paintBox().brush().stamp().showsOn(active, project.assets());
    }

    public void release(Pointer pointer) {
        if (pressed) {
            move(pointer);
            Gesture finished = gesture;
            cancel();
            seed = new SplittableRandom(seed).nextLong();
            if (finished != null) {
                withinLimits(finished::finish);
            }
        }
    }

    /** Drops the gesture, pressed or not. Call it too when the model has changed under it. */
    public void cancel() {
        gesture = null;
        pressed = false;
    }

    public void leave() {
        if (!pressed) {
            gesture = null;
            hovered = Optional.empty();
        }
    }

    public Preview preview() {
        Gesture current = gesture;
        if (current == null) {
            return Preview.NONE;
        }
        Preview preview = current.preview();
        // Until the press, the selection stays, and cells that would be erased are only marked.
        return pressed
                ? preview
                : new Preview(
                        preview.erasing() ? Map.of() : preview.contents(),
                        preview.marked(),
                        preview.erasing(),
                        Optional.empty());
    }

    public CellSet selection() {
        return selection;
    }

    public boolean selectsAllLayers() {
        return allLayers;
    }

    public void select(CellSet cells, boolean onAllLayers) {
        selection = cells;
        allLayers = onAllLayers;
    }

    /** The commands that act on the selected cells. */
    public SelectionEdits edits() {
        return new SelectionEdits(this);
    }

    Workpiece workpiece(Tilemap active) {
        GridGeometry geometry = project.assets().space(active).geometry();
        Brush brush = paintBox().brush();
        Lattice lattice = geometry.lattice();
        if (oriented.plain() != brush.stamp()
                || !oriented.orientation().equals(brush.orientation())
                || oriented.lattice() != lattice) {
            oriented = new Oriented(
                    brush.stamp(), brush.orientation(), lattice, brush.stamp().oriented(brush.orientation(), lattice));
        }
        Optional<TerrainBrush> terrain = terrain()
                .filter(found ->
                        paintBox().tool().followsPointer() || paintBox().tool().usesBrush());
        return new Workpiece(
                this,
                active,
                geometry,
                brush,
                paintBox().paintsTerrain() ? Stamp.NONE : oriented.result(),
                terrain,
                seed);
    }

    /** Whether a layer may be painted on. */
    static boolean isOpen(Tilemap layer) {
        return Nodes.isShown(Nodes.of(layer)) && !Nodes.isLocked(Nodes.of(layer));
    }

    OpenProject project() {
        return project;
    }

    PaintBox paintBox() {
        return project.paintBox();
    }

    void say(String message) {
        messages.accept(message);
    }

    Optional<CellPoint> lastPainted() {
        return Optional.ofNullable(lastPainted);
    }

    void setLastPainted(CellPoint cell) {
        lastPainted = cell;
    }
}
