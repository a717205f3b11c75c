package org.tilewright.format;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.tilewright.assets.Pixels;
import org.tilewright.assets.PngWriter;

/** Pictures as the bytes of PNG files. */
public final class Pngs {
    private Pngs() {}

    public static byte[] of(Pixels pixels) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            PngWriter.write(pixels, bytes);
        } catch (IOException cannotHappenInMemory) {
            throw new UncheckedIOException(cannotHappenInMemory);
        }
        return bytes.toByteArray();
    }
}
