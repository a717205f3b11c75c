package org.tilewright.ui.scene.canvas;

import java.nio.ByteBuffer;
import java.util.Optional;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.widgets.Control;
import org.tilewright.assets.Pixels;
import org.tilewright.render.Offscreen;
import org.tilewright.render.Viewport;

/** Frames that are drawn offscreen, read back, and painted as images. Its context must be current for each call. */
final class CopiedFrames {
    private static final PaletteData XRGB = new PaletteData(0xFF0000, 0xFF00, 0xFF);

    private Optional<Offscreen> buffer = Optional.empty();

    /** The same view, of a buffer of its size. */
    Viewport redirect(Viewport view) {
        int width = Math.max(1, view.width());
        int height = Math.max(1, view.height());
        if (buffer.filter(old -> old.width() == width && old.height() == height).isEmpty()) {
            close();
            buffer = Optional.of(new Offscreen(width, height));
        }
        return buffer.orElseThrow().through(view.worldToClip());
    }

    /** Paints the last frame over a control, with one of its pixels to each of the screen's. */
    void show(GC gc, Control control) {
        Pixels frame = buffer.orElseThrow().read();
        byte[] bytes = new byte[frame.argb().length * Integer.BYTES];
        ByteBuffer.wrap(bytes).asIntBuffer().put(frame.argb());
        ImageData data = new ImageData(frame.width(), frame.height(), Integer.SIZE, XRGB, Integer.BYTES, bytes);
        int own = control.getMonitor().getZoom();
        ImageDataProvider atZoom = zoom -> zoom == own
                ? data
                : data.scaledTo(Math.max(1, data.width * zoom / own), Math.max(1, data.height * zoom / own));
        Image image = new Image(control.getDisplay(), atZoom);
        try {
            gc.drawImage(image, 0, 0);
        } finally {
            image.dispose();
        }
    }

    void close() {
        buffer.ifPresent(Offscreen::close);
        buffer = Optional.empty();
    }
}
