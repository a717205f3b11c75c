package org.tilewright.editing.paint;

import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.tilewright.editing.Modifier;
import org.tilewright.model.cells.CellPoint;

/** A tile tool, which begins a gesture where the pointer is pressed. There is one instance of each. */
public final class TileTool {
    public static final TileTool BRUSH = new TileTool("brush", "Paint", true, Press::freehand);
    public static final TileTool ERASER = new TileTool("eraser", "Erase", false, Press::freehand);
    public static final TileTool TERRAIN = new TileTool("terrain", "Paint Terrain", false, Press::freehand);
    public static final TileTool FILL = new TileTool("fill", "Fill", true, Press::fill);
    public static final TileTool PICK = new TileTool(
            "pick", "Pick", false, at -> at.erasing ? at.freehand() : new PickGesture(at.work, at.start, at.held));
    public static final TileTool SELECT = new TileTool(
            "select", "Select", false, at -> at.erasing ? at.shape(new RectangleTool(), at.start) : at.select(false));
    public static final TileTool WAND =
            new TileTool("wand", "Select", false, at -> at.erasing ? at.fill() : at.select(true));
    public static final TileTool MOVE = new TileTool(
            "move",
            "Move Tiles",
            false,
            at -> at.erasing ? at.freehand() : new MoveGesture(at.work, at.start, "Move Tiles"));
    /** The others are {@link PaintTools}. */
    public static final List<TileTool> BUILT_IN = List.of(BRUSH, ERASER, TERRAIN, FILL, PICK, SELECT, WAND, MOVE);

    private final String id;
    private final String label;
    private final boolean usesBrush;
    private final Function<Press, Gesture> beginning;

    private record Press(Workpiece work, Inking ink, CellPoint start, Set<Modifier> held, boolean erasing) {
        Gesture shape(PaintTool tool, CellPoint from) {
            return new ShapeGesture(ink, new Drag(work, ink, from, held), tool);
        }

        Gesture fill() {
            return new FillGesture(work, ink);
        }

        Gesture select(boolean alike) {
            return new SelectGesture(work, start, held, alike);
        }

        Gesture freehand() {
            if (held.contains(Modifier.CONTROL)) {
                return shape(new RectangleTool(), start);
            }
            if (held.contains(Modifier.ALT)) {
                return shape(new LineTool(), work.lastPainted().orElse(start));
            }
            return held.contains(Modifier.SHIFT) ? shape(new LineTool(), start) : new FreehandGesture(ink, start);
        }
    }

    private TileTool(String id, String label, boolean usesBrush, Function<Press, Gesture> beginning) {
        this.id = id;
        this.label = label;
        this.usesBrush = usesBrush;
        this.beginning = beginning;
    }

    /** A tool that paints what a plugin's {@link PaintTool} covers. */
    public static TileTool of(String id, String name, String plugin, Callable<PaintTool> tool) {
        String owner = "The tool \"" + name + "\" in " + plugin;
        return new TileTool(
                id,
                "Paint " + name,
                true,
                at -> at.shape(new GuardedTool(owner, tool, at.work.painter()::say), at.start));
    }

    public String id() {
        return id;
    }

    /** Whether it puts the brush's tiles down. */
    public boolean usesBrush() {
        return usesBrush;
    }

    /**
     * Whether it paints or erases along the pointer's way, and so takes corners for a terrain that is painted there.
     */
    boolean followsPointer() {
        return usesBrush && this != FILL || this == ERASER || this == TERRAIN;
    }

    Gesture begin(Workpiece work, CellPoint start, Set<Modifier> held) {
        boolean erasing = this == ERASER || held.contains(Modifier.ERASE);
        Inking ink = new Inking(work, erasing ? "Erase" : label, erasing, start);
        return beginning.apply(new Press(work, ink, start, held, erasing));
    }

    @Override
    public String toString() {
        return id;
    }
}
