package org.tilewright.render.gl;

import java.util.Map;
import java.util.Optional;
import org.joml.Matrix3dc;
import org.joml.Vector4fc;
import org.tilewright.model.BlendMode;

/**
 * How quads are coloured, and mixed with what is behind them.
 *
 * @param lit whether the batch's light map multiplies them
 */
public record Look(BlendMode blend, boolean lit, Optional<Effect> effect) {
    public static final Look PLAIN = new Look(BlendMode.NORMAL, false, Optional.empty());

    /**
     * A shader, and what it is given.
     *
     * @param uniforms by name; each takes as many of its numbers as its type has
     * @param clipToWorld for the plane that the quads lie in
     */
    public record Effect(Shader shader, Map<String, Vector4fc> uniforms, Matrix3dc clipToWorld) {}

    /** Each sprite's is compared in each frame, which a record's method handles do slowly. */
    boolean isSameAs(Look other) {
        return blend == other.blend && lit == other.lit && effect.equals(other.effect);
    }

    public Look withoutEffect() {
        return new Look(blend, lit, Optional.empty());
    }

    /** Whether OpenGL's own blending cannot do its mode. */
    boolean needsBackdrop() {
        return blend != BlendMode.NORMAL && blend != BlendMode.ADD;
    }
}
