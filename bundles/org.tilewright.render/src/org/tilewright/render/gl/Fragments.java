package org.tilewright.render.gl;

import org.tilewright.model.BlendMode;

/** Writes the fragment shader for a look. Its own names start with {@code tw_}, to stay clear of an effect's. */
final class Fragments {
    /** A light map holds this for the light that shows art as it is, which leaves room for twice as much. */
    static final float FULL_LIGHT = 128 / 255f;

    private static final String HEAD = """
            #version 120
            uniform sampler2D tw_art;
            uniform vec4 tw_color;
            uniform vec2 tw_size;
            varying vec2 tw_texel;
            """;

    // Mesa's software renderer draws these two about three times as fast as their product.
    static final String ART_ALONE = HEAD + "void main() { gl_FragColor = texture2D(tw_art, tw_texel); }";
    static final String COLOR_ALONE = HEAD + "void main() { gl_FragColor = tw_color; }";

    /** An effect sees straight alpha, and coordinates that span its own piece of the atlas. */
    private static final String EFFECT = """
            uniform mat3 tw_clipToWorld;
            uniform vec2 tw_artSize;
            varying vec4 tw_region;
            vec2 uv;
            vec2 world;
            vec2 artSize;
            vec4 art(vec2 at) {
                vec2 inside = clamp(at, 0.5 / artSize, 1.0 - 0.5 / artSize);
                vec4 c = texture2D(tw_art, mix(tw_region.xy, tw_region.zw, inside));
                return vec4(c.rgb / max(c.a, 1e-6), c.a);
            }
            void tw_effect();
            vec4 tw_surface() {
                uv = (tw_texel - tw_region.xy) / (tw_region.zw - tw_region.xy);
                artSize = abs(tw_region.zw - tw_region.xy) * tw_artSize;
                vec3 plane = tw_clipToWorld * vec3(2.0 * gl_FragCoord.xy / tw_size - 1.0, 1.0);
                world = plane.xy / plane.z;
                tw_effect();
                vec4 c = clamp(gl_FragColor, 0.0, 1.0);
                return vec4(c.rgb * c.a, c.a);
            }
            """;

    private static final String LIGHT = """
                front.rgb = min(front.rgb * texture2D(tw_light, gl_FragCoord.xy / tw_size).rgb / %s, front.a);
            """.formatted(FULL_LIGHT);

    private static final String MODES = """
            uniform sampler2D tw_backdrop;
            vec3 tw_hardLight(vec3 b, vec3 s) {
                return mix(2.0 * b * s, 1.0 - 2.0 * (1.0 - b) * (1.0 - s), step(0.5, s));
            }
            vec3 tw_softLight(vec3 b, vec3 s) {
                vec3 d = mix(((16.0 * b - 12.0) * b + 4.0) * b, sqrt(b), step(0.25, b));
                return mix(b - (1.0 - 2.0 * s) * b * (1.0 - b), b + (2.0 * s - 1.0) * (d - b), step(0.5, s));
            }
            """;

    /**
     * The separable modes of the W3C's Compositing and Blending. What it writes is then blended normally, so it leaves
     * out the part of the backdrop that shows through.
     */
    private static final String MIX = """
                vec4 back = texture2D(tw_backdrop, gl_FragCoord.xy / tw_size);
                vec3 s = min(front.rgb / max(front.a, 1e-6), 1.0);
                vec3 b = min(back.rgb / max(back.a, 1e-6), 1.0);
                front.rgb = front.a * mix(s, %s, back.a);
            """;

    private Fragments() {}

    /** With an effect, that one's source is to follow this. */
    static String of(Look look) {
        boolean effect = look.effect().isPresent();
        String surface = effect ? "tw_surface()" : "texture2D(tw_art, tw_texel)";
        String body = "    vec4 front = " + surface + " * tw_color;\n" + (look.lit() ? LIGHT : "")
                + (look.needsBackdrop() ? MIX.formatted(formula(look.blend())) : "")
                + "    gl_FragColor = front;\n";
        return HEAD + (effect ? EFFECT : "") + (look.lit() ? "uniform sampler2D tw_light;\n" : "")
                + (look.needsBackdrop() ? MODES : "") + "void main() {\n" + body + "}\n"
                + (effect ? "#define main tw_effect\n" : "");
    }

    private static String formula(BlendMode mode) {
        return switch (mode) {
            case NORMAL, ADD -> "s";
            case MULTIPLY -> "b * s";
            case SCREEN -> "b + s - b * s";
            case OVERLAY -> "tw_hardLight(s, b)";
            case DARKEN -> "min(b, s)";
            case LIGHTEN -> "max(b, s)";
            case COLOR_DODGE -> "min(b / max(1.0 - s, 1e-6), 1.0)";
            case COLOR_BURN -> "1.0 - min((1.0 - b) / max(s, 1e-6), 1.0)";
            case HARD_LIGHT -> "tw_hardLight(b, s)";
            case SOFT_LIGHT -> "tw_softLight(b, s)";
            case DIFFERENCE -> "abs(b - s)";
            case EXCLUSION -> "b + s - 2.0 * b * s";
        };
    }
}
