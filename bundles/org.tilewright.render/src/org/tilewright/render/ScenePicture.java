package org.tilewright.render;

import java.io.IOException;
import java.io.OutputStream;
import java.util.function.IntConsumer;
import org.tilewright.assets.PngWriter;
import org.tilewright.model.Node;
import org.tilewright.model.grid.Box;
import org.tilewright.model.values.Rgba;
import org.tilewright.render.gl.Texture;

/** Draws an area of a scene as a PNG, in tiles, so that the picture may be larger than any texture or the memory. */
public final class ScenePicture {
    public static final int MAX_SIDE = 65536;
    public static final long MAX_PIXELS = 1L << 31;

    private static final int TILE_WIDTH = 2048;
    private static final int TILE_HEIGHT = 256;
    /** Edges this close to a whole pixel are taken to lie on it. */
    private static final double SLACK = 1e-6;

    private final double scale;
    private final double left;
    private final double top;
    private final int width;
    private final int height;

    /**
     * @param area of the world; it is widened to whole pixels
     * @param scale pixels to a unit
     * @throws IllegalArgumentException if the picture would be too large
     */
    public ScenePicture(Box area, double scale) {
        this.scale = scale;
        left = Math.floor(area.minX() * scale + SLACK);
        top = Math.ceil(area.maxY() * scale - SLACK);
        double across = Math.max(1, Math.ceil(area.maxX() * scale - SLACK) - left);
        double down = Math.max(1, top - Math.floor(area.minY() * scale + SLACK));
        if (across > MAX_SIDE || down > MAX_SIDE || across * down > MAX_PIXELS) {
            throw new IllegalArgumentException(
                    "the picture would be %.0f x %.0f pixels, over the limit of %d on a side or %d in all"
                            .formatted(across, down, MAX_SIDE, MAX_PIXELS));
        }
        width = (int) across;
        height = (int) down;
    }

    public int height() {
        return height;
    }

    /** The listener hears how many more rows are done. */
    public void write(SceneRenderer renderer, Node root, DrawOptions options, OutputStream out, IntConsumer progress)
            throws IOException {
        int tileWidth = Math.min(width, Math.min(TILE_WIDTH, Texture.maxSide()));
        int tileHeight = Math.min(height, TILE_HEIGHT);
        PngWriter png = new PngWriter(out, width, height);
        int[] band = new int[width * tileHeight];
        try (Offscreen target = new Offscreen(tileWidth, tileHeight)) {
            for (int y = 0; y < height; y += tileHeight) {
                for (int x = 0; x < width; x += tileWidth) {
                    Viewport viewport = target.showing(new Box(
                            (left + x) / scale,
                            (top - y - tileHeight) / scale,
                            (left + x + tileWidth) / scale,
                            (top - y) / scale));
                    renderer.begin(viewport, Rgba.ofArgb(0));
                    renderer.draw(root, viewport, options);
                    renderer.end();
                    target.readInto(band, x, width);
                }
                png.rows(band, Math.min(tileHeight, height - y));
                progress.accept(Math.min(tileHeight, height - y));
            }
        }
        png.finish();
    }
}
