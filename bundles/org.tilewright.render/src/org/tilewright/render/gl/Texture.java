package org.tilewright.render.gl;

import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL12;
import org.lwjgl.opengl.GL30;
import org.tilewright.assets.Pixels;

/** A texture of premultiplied pixels. Its first row is the image's top one. */
public final class Texture implements AutoCloseable {
    private final int id = GL11.glGenTextures();
    private final int width;
    private final int height;
    private int filter;

    /** The content is undefined until it is written. */
    public Texture(int width, int height) {
        this.width = width;
        this.height = height;
        bind(false);
        GL11.glTexParameteri(GL11.GL_TEXTURE_2D, GL11.GL_TEXTURE_WRAP_S, GL12.GL_CLAMP_TO_EDGE);
        GL11.glTexParameteri(GL11.GL_TEXTURE_2D, GL11.GL_TEXTURE_WRAP_T, GL12.GL_CLAMP_TO_EDGE);
        // An unsized format lets the driver keep the window's byte order, which Mesa's software renderer draws fastest.
        GL11.glTexImage2D(
                GL11.GL_TEXTURE_2D,
                0,
                GL11.GL_RGBA,
                width,
                height,
                0,
                GL12.GL_BGRA,
                GL12.GL_UNSIGNED_INT_8_8_8_8_REV,
                0L);
    }

    public static int maxSide() {
        return GL11.glGetInteger(GL11.GL_MAX_TEXTURE_SIZE);
    }

    public void write(int x, int y, Pixels pixels) {
        GL11.glBindTexture(GL11.GL_TEXTURE_2D, id);
        GL11.glTexSubImage2D(
                GL11.GL_TEXTURE_2D,
                0,
                x,
                y,
                pixels.width(),
                pixels.height(),
                GL12.GL_BGRA,
                GL12.GL_UNSIGNED_INT_8_8_8_8_REV,
                pixels.argb());
    }

    /** Makes this what the bound framebuffer draws into. */
    public void attach() {
        GL30.glFramebufferTexture2D(GL30.GL_FRAMEBUFFER, GL30.GL_COLOR_ATTACHMENT0, GL11.GL_TEXTURE_2D, id, 0);
    }

    void bind(boolean smooth) {
        GL11.glBindTexture(GL11.GL_TEXTURE_2D, id);
        int wanted = smooth ? GL11.GL_LINEAR : GL11.GL_NEAREST;
        if (filter != wanted) {
            filter = wanted;
            GL11.glTexParameteri(GL11.GL_TEXTURE_2D, GL11.GL_TEXTURE_MIN_FILTER, filter);
            GL11.glTexParameteri(GL11.GL_TEXTURE_2D, GL11.GL_TEXTURE_MAG_FILTER, filter);
        }
    }

    /** A rectangle of this, in texels. */
    public Region region(int x, int y, int regionWidth, int regionHeight, boolean opaque) {
        return new Region(
                this,
                (float) x / width,
                (float) y / height,
                (float) (x + regionWidth) / width,
                (float) (y + regionHeight) / height,
                opaque);
    }

    public Region whole(boolean opaque) {
        return region(0, 0, width, height, opaque);
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    long bytes() {
        return 4L * width * height;
    }

    @Override
    public void close() {
        GL11.glDeleteTextures(id);
    }
}
