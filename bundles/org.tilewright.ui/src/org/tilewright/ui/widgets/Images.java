package org.tilewright.ui.widgets;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.tilewright.assets.Pixels;

/** Turns our pixels into SWT's. */
public final class Images {
    private static final PaletteData RGB_MASKS = new PaletteData(0xFF0000, 0xFF00, 0xFF);

    private Images() {}

    public static ImageData dataOf(Pixels pixels) {
        int[] straight = Arrays.stream(pixels.argb()).map(Pixels::unpremultiply).toArray();
        ImageData data = opaque(pixels.width(), pixels.height(), straight);
        data.alphaData = new byte[straight.length];
        for (int i = 0; i < straight.length; i++) {
            data.alphaData[i] = (byte) (straight[i] >>> 24);
        }
        return data;
    }

    static ImageData opaque(int width, int height, int[] argb) {
        ImageData data = new ImageData(width, height, 32, RGB_MASKS);
        ByteBuffer.wrap(data.data).asIntBuffer().put(argb);
        return data;
    }

    /** Art in the middle of a square: reduced to fit, or enlarged by a whole factor. */
    public static Pixels fitted(Pixels art, int side) {
        int longest = Math.max(art.width(), art.height());
        double scale = longest > side ? (double) side / longest : side / longest;
        Pixels scaled =
                art.resized(Math.max(1, (int) (art.width() * scale)), Math.max(1, (int) (art.height() * scale)));
        return scaled.crop((scaled.width() - side) / 2, (scaled.height() - side) / 2, side, side);
    }

    /** A square picture of some art, which the caller disposes. */
    public static Image icon(Pixels art, int side) {
        return new Image(Display.getCurrent(), (ImageDataProvider) zoom -> dataOf(fitted(art, side * zoom / 100)));
    }

    /** Whether a control is on a dark theme. */
    public static boolean isDark(Control control) {
        return control.getBackground().getRGB().getHSB()[2] < 0.5;
    }

    /** Draws art over a box, with its pixels sharp. */
    public static void draw(GC gc, Pixels art, Rectangle box) {
        Image image = new Image(gc.getDevice(), (ImageDataProvider)
                zoom -> dataOf(art.resized(Math.max(1, box.width * zoom / 100), Math.max(1, box.height * zoom / 100))));
        gc.drawImage(image, box.x, box.y);
        image.dispose();
    }
}
