package org.tilewright.ui.tiles.palette;

import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.FontData;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.tilewright.model.values.Rgba;
import org.tilewright.tiles.terrain.Masks;
import org.tilewright.tiles.terrain.Neighbourhoods;

/** Draws a neighbourhood as three rows of three squares, or for a terrain of corners two of two. */
public final class Diagram {
    private static final Color OFF = new Color(28, 30, 34);
    private static final Color IGNORED = new Color(150, 150, 150);

    private Diagram() {}

    public static Color colorOf(Rgba color) {
        return new Color(color.red(), color.green(), color.blue());
    }

    /** With {@code open}, the parts that are off are left as they are, so that the art shows. */
    public static void draw(
            GC gc, Rectangle box, Neighbourhoods kind, int mask, int ignore, Color color, boolean open) {
        boolean corners = kind.bits() == Masks.CORNERS;
        int parts = corners ? 2 : 3;
        for (int i = 0; i < parts * parts; i++) {
            int column = i % parts;
            int row = i / parts;
            int bit = corners ? Masks.bitAt(2 * column - 1, 2 * row - 1) : Masks.bitAt(column - 1, row - 1);
            Color fill = (ignore & bit) != 0 ? IGNORED : bit == 0 || (mask & bit) != 0 ? color : OFF;
            if (!open || fill != OFF) {
                int left = box.width * column / parts;
                int top = box.height * row / parts;
                gc.setBackground(fill);
                gc.fillRectangle(
                        box.x + left,
                        box.y + top,
                        box.width * (column + 1) / parts - left,
                        box.height * (row + 1) / parts - top);
            }
        }
    }

    /** Small text on a dark ground, by its bottom-right corner. */
    public static void badge(GC gc, String text, int right, int bottom) {
        gc.setFont(smallFont());
        Point size = gc.stringExtent(text);
        gc.setBackground(OFF);
        gc.setForeground(new Color(255, 255, 255));
        gc.drawString(text, right - size.x, bottom - size.y);
    }

    public static Font smallFont() {
        if (!JFaceResources.getFontRegistry().hasValueFor(Diagram.class.getName())) {
            FontData small = JFaceResources.getDefaultFont().getFontData()[0];
            small.setHeight(Math.max(6, small.getHeight() * 7 / 10));
            JFaceResources.getFontRegistry().put(Diagram.class.getName(), new FontData[] {small});
        }
        return JFaceResources.getFont(Diagram.class.getName());
    }
}
