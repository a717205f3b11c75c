package org.tilewright.editing.pixels;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.tilewright.assets.Drawing;
import org.tilewright.assets.Pixels;
import org.tilewright.editing.paint.Figures;
import org.tilewright.model.RenderOrder;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.SquareGeometry;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.values.Rgba;

/** One use of a tool on a picture, from the press on. The file does not change until it is finished. */
public final class PixelStroke {
    private static final GridGeometry PIXELS = new SquareGeometry(1, 1, RenderOrder.RIGHT_DOWN);

    private final PixelArt art;
    private final PixelTool tool;
    private final int color;
    private final byte[] before;
    private final Drawing drawing;
    private CellPoint last;
    private boolean changed;

    PixelStroke(PixelArt art, PixelTool tool, Rgba color, CellPoint start) throws ProblemException {
        this.art = art;
        this.tool = tool;
        this.color = tool == PixelTool.ERASER ? 0 : color.argb();
        before = art.bytes();
        drawing = art.decode(before);
        last = start;
        if (tool == PixelTool.FILL) {
            fill(start, art.frameAt(start));
        } else {
            moveTo(start);
        }
    }

    public void moveTo(CellPoint pixel) {
        if (tool != PixelTool.FILL) {
            Figures.line(last, pixel, PIXELS).forEach(at -> changed |= drawing.set(at.x(), at.y(), color));
            last = pixel;
        }
    }

    private void fill(CellPoint start, CellRect within) {
        int old = visible(drawing.at(start.x(), start.y()));
        List<CellPoint> steps = PIXELS.lattice().steps();
        Deque<CellPoint> open = new ArrayDeque<>(old == visible(color) ? List.of() : List.of(start));
        while (!open.isEmpty()) {
            CellPoint at = open.remove();
            if (within.contains(at.x(), at.y())
                    && visible(drawing.at(at.x(), at.y())) == old
                    && drawing.set(at.x(), at.y(), color)) {
                changed = true;
                steps.forEach(step -> open.add(at.plus(step)));
            }
        }
    }

    /** Transparent pixels are alike, whatever colour they store. */
    private static int visible(int argb) {
        return argb >>> 24 == 0 ? 0 : argb;
    }

    public Pixels preview() {
        return drawing.toPixels();
    }

    /** Saves the picture as one undo step, if it has changed. */
    public void finish() throws ProblemException {
        if (changed) {
            art.replace(tool == PixelTool.PENCIL ? "Draw" : tool == PixelTool.FILL ? "Fill" : "Erase", before, drawing);
        }
    }
}
