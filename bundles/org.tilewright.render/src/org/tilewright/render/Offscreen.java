package org.tilewright.render;

import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL12;
import org.lwjgl.opengl.GL30;
import org.tilewright.assets.Pixels;
import org.tilewright.model.grid.Box;

/** A framebuffer to draw into and read back. */
public final class Offscreen implements AutoCloseable {
    private final int framebuffer = GL30.glGenFramebuffers();
    private final int storage = GL30.glGenRenderbuffers();
    private final int width;
    private final int height;

    public Offscreen(int width, int height) {
        this.width = width;
        this.height = height;
        GL30.glBindRenderbuffer(GL30.GL_RENDERBUFFER, storage);
        GL30.glRenderbufferStorage(GL30.GL_RENDERBUFFER, GL11.GL_RGBA8, width, height);
        GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, framebuffer);
        GL30.glFramebufferRenderbuffer(GL30.GL_FRAMEBUFFER, GL30.GL_COLOR_ATTACHMENT0, GL30.GL_RENDERBUFFER, storage);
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
        GL30.glDeleteRenderbuffers(storage);
    }
}
