package org.tilewright.ui.scene.canvas;

/** An OpenGL context, for the UI thread. */
interface GlContext {
    void makeCurrent();

    /** Ends it, unless it goes with a widget that is about to be disposed. */
    default void destroy() {}
}
