package org.tilewright.assets;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.tilewright.model.cells.CellRect;

/** A picture that is being drawn on. Its ARGB is straight, so that a pixel that is left alone is saved as it was. */
public final class Drawing {
    private final int width;
    private final int height;
    private final int[] argb;

    /** A transparent one. */
    public Drawing(int width, int height) {
        this(width, height, new int[width * height]);
    }

    Drawing(int width, int height, int[] argb) {
        this.width = width;
        this.height = height;
        this.argb = argb;
    }

    public CellRect area() {
        return new CellRect(0, 0, width, height);
    }

    /** Nothing beyond the edges. */
    public int at(int x, int y) {
        return area().contains(x, y) ? argb[y * width + x] : 0;
    }

    /** Says whether that changed anything, which beyond the edges it does not. */
    public boolean set(int x, int y, int color) {
        if (!area().contains(x, y) || at(x, y) == color) {
            return false;
        }
        argb[y * width + x] = color;
        return true;
    }

    /** As it is now. */
    public Pixels toPixels() {
        return new Drawing(width, height, argb.clone()).intoPixels();
    }

    /** The same without a copy, after which this is not to be used. */
    Pixels intoPixels() {
        for (int i = 0; i < argb.length; i++) {
            argb[i] = Pixels.premultiply(argb[i]);
        }
        return new Pixels(width, height, argb);
    }

    public byte[] toPng() {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, width, height, argb, 0, width);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException cannotHappenInMemory) {
            throw new UncheckedIOException(cannotHappenInMemory);
        }
        return bytes.toByteArray();
    }
}
