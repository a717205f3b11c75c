package org.tilewright.render;

import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL12;
import org.lwjgl.opengl.GL30;
import org.tilewright.assets.CameraView;
import org.tilewright.assets.Pixels;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.Box;
import org.tilewright.render.gl.Texture;

/** A framebuffer to draw into and read back. */
public final class Offscreen implements AutoCloseable {
    /**
     * In pixels. Art of an odd size that is centred on a whole pixel would be sampled on the borders of its texels,
     * where rounding drops some rows and doubles others.
     */
    private static final double NUDGE = 1 / 64.0;

    private final int framebuffer = GL30.glGenFramebuffers();
    /** A texture has the byte order of a window, so the driver draws into both in the same way. */
    private final Texture storage;

    private final int width;
    private final int height;
    private int[] upsideDown = {};

    public Offscreen(int width, int height) {
        this.width = width;
        this.height = height;
        storage = new Texture(width, height);
        GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, framebuffer);
        storage.attach();
    }

    /** Looks straight at an area of the world, which fills this. */
    public Viewport showing(Box area) {
        return Viewport.orthographic(framebuffer, width, height, area);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    Texture texture() {
        return storage;
    }

    public Viewport through(Matrix4dc worldToClip) {
        return new Viewport(framebuffer, width, height, worldToClip);
    }

    Viewport through(CameraView view) {
        return through(view.toPicture(width, height), new CellRect(0, 0, width, height), 1 / view.distance());
    }

    /**
     * @param toPicture from the world at depth 0 to the pixels of a picture of some size, which fills this
     * @param perspective the inverse of the eye's distance from depth 0
     */
    Viewport through(Matrix3x2dc toPicture, CellRect size, double perspective) {
        Matrix3x2d flat = new Matrix3x2d()
                .translation(-1, 1)
                .scale(2.0 / size.width(), -2.0 / size.height())
                .translate(NUDGE, NUDGE)
                .mul(toPicture);
        return through(new Matrix4d(
                flat.m00, flat.m01, 0, 0, flat.m10, flat.m11, 0, 0, 0, 0, 0, -perspective, flat.m20, flat.m21, 0, 1));
    }

    /**
     * Copies this over an area of a framebuffer, and leaves that one bound.
     *
     * @param target 0 for the window's own
     * @param area in its pixels, from its bottom-left corner
     */
    public void copyTo(int target, CellRect area) {

        GL30.glBindFramebuffer(GL30.GL_DRAW_FRAMEBUFFER, target);
        GL30.glBindFramebuffer(GL30.GL_READ_FRAMEBUFFER, framebuffer);
        GL30.glBlitFramebuffer(
                0,
                0,
                width,
                height,
                area.x(),
                area.y(),
                area.right(),
                area.bottom(),
                GL11.GL_COLOR_BUFFER_BIT,
                area.width() >= width ? GL11.GL_NEAREST : GL11.GL_LINEAR);
        GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, target);
    }

    public Pixels read() {
        int[] argb = new int[width * height];
        readInto(argb, 0, width);
        return new Pixels(width, height, argb);
    }

    /** Copies this into a picture at least as tall, from one of its columns on, as far as that one is wide. */
    void readInto(int[] argb, int left, int pictureWidth) {
        upsideDown = upsideDown.length > 0 ? upsideDown : new int[width * height];
        GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, framebuffer);
        GL11.glReadPixels(0, 0, width, height, GL12.GL_BGRA, GL12.GL_UNSIGNED_INT_8_8_8_8_REV, upsideDown);
        for (int y = 0; y < height; y++) {
            System.arraycopy(
                    upsideDown,
                    (height - 1 - y) * width,
                    argb,
                    y * pictureWidth + left,
                    Math.min(width, pictureWidth - left));
        }
    }

    @Override
    public void close() {
        GL30.glDeleteFramebuffers(framebuffer);
        storage.close();
    }
}
