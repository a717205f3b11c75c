package org.tilewright.render;

import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL12;
import org.lwjgl.opengl.GL30;
import org.tilewright.assets.Pixels;
import org.tilewright.model.grid.Box;
import org.tilewright.render.gl.Texture;

/** A framebuffer to draw into and read back. */
public final class Offscreen implements AutoCloseable {
    private final int framebuffer = GL30.glGenFramebuffers();
    /** A texture has the byte order of a window, so the driver draws into both in the same way. */
    private final Texture storage;

    private final int width;
    private final int height;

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

    public Pixels read() {
        int[] argb = new int[width * height];
        GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, framebuffer);
        GL11.glReadPixels(0, 0, width, height, GL12.GL_BGRA, GL12.GL_UNSIGNED_INT_8_8_8_8_REV, argb);
        int[] row = new int[width];
        for (int top = 0; top < height / 2; top++) {
            int bottom = height - 1 - top;
            System.arraycopy(argb, top * width, row, 0, width);
            System.arraycopy(argb, bottom * width, argb, top * width, width);
            System.arraycopy(row, 0, argb, bottom * width, width);
        }
        return new Pixels(width, height, argb);
    }

    @Override
    public void close() {
        GL30.glDeleteFramebuffers(framebuffer);
        storage.close();
    }
}
