package org.tilewright.ui.scene.canvas;

import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.CGL;
import org.lwjgl.system.MemoryStack;
import org.tilewright.render.OpenGlException;

/** A context with no view, from macOS's own CGL. It keeps clear of NSOpenGLContext, in which GLCanvas crashes. */
record CglContext(long handle) implements GlContext {
    static CglContext create() throws OpenGlException {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer format = stack.callocPointer(1);
            PointerBuffer context = stack.callocPointer(1);
            // The default profile is OpenGL 2.1. A GPU that drives no display will do.
            check(CGL.CGLChoosePixelFormat(
                    stack.ints(CGL.kCGLPFAAllowOfflineRenderers, 0), format, stack.callocInt(1)));
            int made = CGL.CGLCreateContext(format.get(0), 0, context);
            CGL.CGLDestroyPixelFormat(format.get(0));
            check(made);
            return new CglContext(context.get(0));
        }
    }

    private static void check(int error) throws OpenGlException {
        if (error != CGL.kCGLNoError) {
            throw new OpenGlException("macOS gave no context (" + CGL.CGLErrorString(error) + ")");
        }
    }

    @Override
    public void makeCurrent() {
        CGL.CGLSetCurrentContext(handle);
    }

    @Override
    public void destroy() {
        CGL.CGLSetCurrentContext(0);
        CGL.CGLDestroyContext(handle);
    }
}
