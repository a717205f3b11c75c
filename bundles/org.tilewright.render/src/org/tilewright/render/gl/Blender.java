package org.tilewright.render.gl;

import java.util.EnumMap;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Vector4fc;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL13;
import org.lwjgl.opengl.GL20;
import org.tilewright.model.BlendMode;
import org.tilewright.render.Viewport;

/** Mixes art with what is behind it in the modes that OpenGL's own blending cannot do, from a copy of the target. */
final class Blender implements AutoCloseable {
    /**
     * The separable modes of the W3C's Compositing and Blending. What it writes is then blended normally, so it leaves
     * out the part of the backdrop that shows through.
     */
    private static final String FRAGMENT = """
            #version 120
            uniform sampler2D art;
            uniform sampler2D backdrop;
            uniform vec4 color;
            uniform vec2 size;
            varying vec2 uv;
            vec3 hardLight(vec3 b, vec3 s) {
                return mix(2.0 * b * s, 1.0 - 2.0 * (1.0 - b) * (1.0 - s), step(0.5, s));
            }
            vec3 softLight(vec3 b, vec3 s) {
                vec3 d = mix(((16.0 * b - 12.0) * b + 4.0) * b, sqrt(b), step(0.25, b));
                return mix(b - (1.0 - 2.0 * s) * b * (1.0 - b), b + (2.0 * s - 1.0) * (d - b), step(0.5, s));
            }
            void main() {
                vec4 front = texture2D(art, uv) * color;
                vec4 back = texture2D(backdrop, gl_FragCoord.xy / size);
                vec3 s = min(front.rgb / max(front.a, 1e-6), 1.0);
                vec3 b = min(back.rgb / max(back.a, 1e-6), 1.0);
                gl_FragColor = vec4(front.a * mix(s, %s, back.a), front.a);
            }
            """;

    private final Map<BlendMode, Program> programs = new EnumMap<>(BlendMode.class);
    private @Nullable Texture backdrop;
    private int width;
    private int height;

    private static String formula(BlendMode mode) {
        return switch (mode) {
            case NORMAL, ADD -> "s";
            case MULTIPLY -> "b * s";
            case SCREEN -> "b + s - b * s";
            case OVERLAY -> "hardLight(s, b)";
            case DARKEN -> "min(b, s)";
            case LIGHTEN -> "max(b, s)";
            case COLOR_DODGE -> "min(b / max(1.0 - s, 1e-6), 1.0)";
            case COLOR_BURN -> "1.0 - min((1.0 - b) / max(s, 1e-6), 1.0)";
            case HARD_LIGHT -> "hardLight(b, s)";
            case SOFT_LIGHT -> "softLight(b, s)";
            case DIFFERENCE -> "abs(b - s)";
            case EXCLUSION -> "b + s - 2.0 * b * s";
        };
    }

    void begin(Viewport viewport) {
        if (viewport.width() != width || viewport.height() != height) {
            dropBackdrop();
            width = viewport.width();
            height = viewport.height();
        }
    }

    /** Copies the target as it is now, and makes the mode's program the current one. */
    void use(BlendMode mode, Vector4fc tint) {
        GL13.glActiveTexture(GL13.GL_TEXTURE1);
        Texture copy = backdrop;
        copy = copy == null ? new Texture(width, height) : copy;
        backdrop = copy;
        copy.bind(false);
        GL11.glCopyTexSubImage2D(GL11.GL_TEXTURE_2D, 0, 0, 0, 0, 0, width, height);
        GL13.glActiveTexture(GL13.GL_TEXTURE0);
        Program program = programs.computeIfAbsent(mode, key -> new Program(FRAGMENT.formatted(formula(mode))));
        program.use(tint);
        GL20.glUniform1i(program.uniform("backdrop"), 1);
        GL20.glUniform2f(program.uniform("size"), width, height);
    }

    private void dropBackdrop() {
        if (backdrop != null) {
            backdrop.close();
        }
        backdrop = null;
    }

    @Override
    public void close() {
        dropBackdrop();
        programs.values().forEach(Program::close);
    }
}
