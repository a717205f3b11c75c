package org.tilewright.render;

import org.joml.Vector4f;
import org.tilewright.model.values.Rgba;

/** Colours as OpenGL takes them. */
final class Colors {
    private Colors() {}

    /** With straight alpha, each channel from 0 to 1. */
    static Vector4f of(Rgba color) {
        return new Vector4f(color.red(), color.green(), color.blue(), color.alpha()).div(255);
    }
}
