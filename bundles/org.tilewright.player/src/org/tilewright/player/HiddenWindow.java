package org.tilewright.player;

import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.tilewright.render.OpenGl;
import org.tilewright.render.OpenGlException;

/** An OpenGL context with nothing on screen, current on the thread that opened it until it is closed. */
public final class HiddenWindow implements AutoCloseable {
    private final long handle;

    private HiddenWindow(long handle) {
        this.handle = handle;
    }

    public static HiddenWindow open() throws OpenGlException {
        try {
            if (System.getenv("DISPLAY") != null && GLFW.glfwPlatformSupported(GLFW.GLFW_PLATFORM_X11)) {
                // The launcher has LWJGL use GLX, which needs X11 even under Wayland.
                GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
            }
            if (!GLFW.glfwInit()) {
                throw new OpenGlException(
                        "no display could be opened (" + lastError() + "); on a server, use xvfb-run");
            }
        } catch (LinkageError e) {
            throw new OpenGlException(e);
        }
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        long handle = GLFW.glfwCreateWindow(1, 1, "Tilewright", 0, 0);
        if (handle == 0) {
            throw new OpenGlException(lastError());
        }
        GLFW.glfwMakeContextCurrent(handle);
        OpenGl.connect();
        return new HiddenWindow(handle);
    }

    long handle() {
        return handle;
    }

    private static String lastError() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            GLFW.glfwGetError(description);
            return Objects.requireNonNullElse(MemoryUtil.memUTF8Safe(description.get(0)), "no reason was given");
        }
    }

    @Override
    public void close() {
        GLFW.glfwDestroyWindow(handle);
    }
}
