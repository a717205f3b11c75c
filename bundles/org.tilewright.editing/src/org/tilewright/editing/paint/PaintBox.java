package org.tilewright.editing.paint;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.editing.Listeners;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.tree.TerrainRef;

/** The tool, the brush and the tile clipboard, which all of a project's scenes share. */
public final class PaintBox {
    private final Listeners<PaintBox> listeners = new Listeners<>();
    private TileTool tool = TileTool.BRUSH;
    private TileTool lastBrushTool = TileTool.BRUSH;
    private Brush brush = Brush.DEFAULT;
    private Stamp clipboard = Stamp.NONE;
    private Optional<TerrainRef> terrain = Optional.empty();

    /** Whether the terrain was chosen more recently than the stamp. */
    private boolean terrainLast;

    private boolean retiling = true;
    private boolean autotileDisabled;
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
        terrainLast = false;
        setTool(lastBrushTool);
    }

    /**
     * Makes every tool that paints paint a terrain, until a stamp is chosen. Any other gives way to the terrain tool.
     */
    public void chooseTerrain(TerrainRef value) {
        endGhost();
        terrain = Optional.of(value);
        terrainLast = true;
        setTool(tool.usesBrush() ? tool : TileTool.TERRAIN);
    }

    /** The terrain that was last chosen, which the terrain tool paints. */
    public Optional<TerrainRef> terrain() {
        return terrain;
    }

    /** Whether the tool paints a terrain, rather than the stamp. */
    public boolean paintsTerrain() {
        return tool == TileTool.TERRAIN || terrainLast;
    }

    /** Whether placing and erasing tiles retiles them and their neighbours. Painting a terrain always does. */
    public boolean retilesAsPainted() {
        return retiling;
    }

    public void setRetilesAsPainted(boolean value) {
        retiling = value;
        listeners.tell(this);
    }

    /** Whether a terrain's tiles are placed as they are, and pinned so that no retiling changes them. */
    public boolean isAutotileDisabled() {
        return autotileDisabled;
    }

    public void setAutotileDisabled(boolean value) {
        autotileDisabled = value;
        listeners.tell(this);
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
        boolean terrainBefore = terrainLast;
        terrainLast = false;
        brush = brush.withStamp(clipboard)
                .withOrientation(Orientation.UPRIGHT)
                .withRandom(false)
                .withSize(1);
        tool = TileTool.BRUSH;
        if (asGhost) {
            afterGhost = () -> {
                brush = brushBefore;
                tool = toolBefore;
                terrainLast = terrainBefore;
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
