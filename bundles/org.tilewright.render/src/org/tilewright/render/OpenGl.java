package org.tilewright.render;

import java.util.Objects;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GLCapabilities;

/** Connects LWJGL to a context. */
public final class OpenGl {
    private OpenGl() {}

    /** Does the part of connecting that needs no context, on any thread. */
    public static void loadLibrary() {
        Objects.requireNonNull(GL.getFunctionProvider()).getFunctionAddress("glGetError");
    }

    /** Binds the functions of the context that is current on this thread, and checks that it can do enough. */
    public static GLCapabilities connect() throws OpenGlException {
        GLCapabilities capabilities;
        try {
            capabilities = GL.createCapabilities();
        } catch (IllegalStateException | LinkageError e) {
            throw new OpenGlException(e);
        }
        if (!capabilities.OpenGL21 || !capabilities.GL_ARB_framebuffer_object && !capabilities.OpenGL30) {
            throw new OpenGlException("version 2.1 with framebuffer objects is needed, but the driver ("
                    + GL11.glGetString(GL11.GL_RENDERER) + ") offers " + GL11.glGetString(GL11.GL_VERSION));
        }
        return capabilities;
    }
}
