package org.tilewright.editing.paint;

import java.util.function.UnaryOperator;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.editing.Listeners;
import org.tilewright.model.cells.Orientation;

/** The tool, the brush and the tile clipboard, which all of a project's scenes share. */
public final class PaintBox {
    private final Listeners<PaintBox> listeners = new Listeners<>();
    private TileTool tool = TileTool.BRUSH;
    private TileTool lastBrushTool = TileTool.BRUSH;
    private Brush brush = Brush.DEFAULT;
    private Stamp clipboard = Stamp.NONE;
    /** What to go back to when a ghost has been placed, or null while there is no ghost. */
    private @Nullable Runnable afterGhost;

    public Runnable listen(Runnable listener) {
        return listeners.add(box -> listener.run());
    }

    public TileTool tool() {
        return tool;
    }

    public void setTool(TileTool value) {
        endGhost();
        tool = value;
        lastBrushTool = value.usesBrush() ? value : lastBrushTool;
        listeners.tell(this);
    }

    public Brush brush() {
        return brush;
    }

    public void changeBrush(UnaryOperator<Brush> change) {
        brush = change.apply(brush);
        listeners.tell(this);
    }

    /** Makes a stamp the brush, and goes back to a tool that paints with it. */
    public void choose(Stamp stamp) {
        endGhost();
        brush = brush.withStamp(stamp);
        setTool(lastBrushTool);
    }

    public Stamp clipboard() {
        return clipboard;
    }

    void setClipboard(Stamp value) {
        clipboard = value;
        listeners.tell(this);
    }

    /** Makes the clipboard the brush, as it was copied. A ghost lasts only until it is placed. */
    public void paste(boolean asGhost) {
        endGhost();
        Brush brushBefore = brush;
        TileTool toolBefore = tool;
        brush = brush.withStamp(clipboard)
                .withOrientation(Orientation.UPRIGHT)
                .withRandom(false)
                .withSize(1);
        tool = TileTool.BRUSH;
        if (asGhost) {
            afterGhost = () -> {
                brush = brushBefore;
                tool = toolBefore;
            };
        }
        listeners.tell(this);
    }

    public boolean hasGhost() {
        return afterGhost != null;
    }

    public void endGhost() {
        Runnable restore = afterGhost;
        if (restore != null) {
            afterGhost = null;
            restore.run();
            listeners.tell(this);
        }
    }
}
