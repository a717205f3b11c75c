package org.tilewright.editing.paint;

import java.util.Set;
import org.tilewright.editing.Modifier;
import org.tilewright.model.cells.CellPoint;

/** The tile tools. Each begins a gesture where the pointer is pressed. */
public enum TileTool {
    BRUSH("Paint"),
    ERASER("Erase"),
    RECTANGLE("Paint Rectangle"),
    FRAME("Paint Frame"),
    LINE("Paint Line"),
    FILL("Fill"),
    PICK("Pick"),
    SELECT("Select"),
    WAND("Select"),
    MOVE("Move Tiles"),
    TERRAIN("Paint Terrain");

    private final String label;

    TileTool(String label) {
        this.label = label;
    }

    /** Whether it puts the brush's tiles down. */
    public boolean usesBrush() {
        return this == BRUSH || this == RECTANGLE || this == FRAME || this == LINE || this == FILL;
    }

    /**
     * Whether it paints or erases along the pointer's way, and so takes corners for a terrain that is painted there.
     */
    boolean followsPointer() {
        return usesBrush() && this != FILL || this == ERASER || this == TERRAIN;
    }

    Gesture begin(Workpiece work, CellPoint start, Set<Modifier> held) {
        boolean erasing = this == ERASER || held.contains(Modifier.ERASE);
        Inking ink = new Inking(work, erasing ? "Erase" : label, erasing, start);
        return switch (this) {
            case BRUSH, ERASER, TERRAIN -> freehand(work, ink, start, held);
            case RECTANGLE -> ShapeGesture.rectangle(ink, start);
            case FRAME -> ShapeGesture.frame(ink, start);
            case LINE -> ShapeGesture.line(ink, start);
            case FILL -> new FillGesture(work, ink);
            case PICK -> erasing ? freehand(work, ink, start, held) : new PickGesture(work, start, held);
            case SELECT -> erasing ? ShapeGesture.rectangle(ink, start) : new SelectGesture(work, start, held, false);
            case WAND -> erasing ? new FillGesture(work, ink) : new SelectGesture(work, start, held, true);
            case MOVE -> erasing ? freehand(work, ink, start, held) : new MoveGesture(work, start, label);
        };
    }

    private static Gesture freehand(Workpiece work, Inking ink, CellPoint start, Set<Modifier> held) {
        if (held.contains(Modifier.CONTROL)) {
            return ShapeGesture.rectangle(ink, start);
        }
        if (held.contains(Modifier.ALT)) {
            return ShapeGesture.line(ink, work.lastPainted().orElse(start));
        }
        return held.contains(Modifier.SHIFT) ? ShapeGesture.line(ink, start) : new FreehandGesture(ink, start);
    }
}
