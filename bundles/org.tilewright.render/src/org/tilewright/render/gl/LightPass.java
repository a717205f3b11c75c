package org.tilewright.render.gl;

import java.util.List;
import org.joml.Vector2dc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL14;
import org.tilewright.model.grid.Box;
import org.tilewright.render.Projection;

/**
 * Adds lights to a light map, which must be the batch's target. The map's alpha is the mask of one light at a time:
 * shadows clear it, and the light is added where it is left.
 */
public final class LightPass implements AutoCloseable {
    /** The region's corners are the light's square, so the texel runs from 0 to 1 across it. */
    private static final String GLOW = """
            #version 120
            uniform vec4 tw_color;
            uniform vec2 beam;
            varying vec2 tw_texel;
            void main() {
                vec2 at = 2.0 * tw_texel - 1.0;
                float near = max(1.0 - dot(at, at), 0.0);
                float inBeam = smoothstep(beam.x, beam.y, at.x / max(length(at), 1e-6));
                gl_FragColor = vec4(tw_color.rgb * near * near * inBeam, 0.0);
            }
            """;

    /** The share of a beam's half that fades out. */
    private static final double BEAM_EDGE = 0.25;

    private final QuadBatch batch;
    private final Program glow = new Program(GLOW);

    public LightPass(QuadBatch batch) {
        this.batch = batch;
    }

    public void clear(Vector4fc ambient) {
        Vector4f level = new Vector4f(ambient).mul(ambient.w() * Fragments.FULL_LIGHT);
        GL11.glClearColor(level.x, level.y, level.z, 1);
        GL11.glClear(GL11.GL_COLOR_BUFFER_BIT);
    }

    /**
     * @param view of the plane in which the light reaches 1 from the origin, and points along x
     * @param color with its intensity as alpha
     * @param spread in degrees
     * @param shadows convex quads in that plane
     */
    public void add(Projection view, Vector4fc color, double spread, List<List<Vector2dc>> shadows) {
        Box square = new Box(-1, -1, 1, 1);
        Box pixels = Box.around(
                        square.corners().stream().<Vector2dc>map(view::toPixel).toList())
                .grown(1)
                .intersection(new Box(0, 0, view.width(), view.height()));
        if (pixels.isEmpty()) {
            return;
        }
        batch.use(view, new Vector4f(1), false);
        if (!shadows.isEmpty()) {
            GL11.glEnable(GL11.GL_SCISSOR_TEST);
            GL11.glScissor(
                    (int) pixels.minX(),
                    (int) (view.height() - pixels.maxY()),
                    (int) Math.ceil(pixels.width()) + 1,
                    (int) Math.ceil(pixels.height()) + 1);
            mask(shadows);
        }
        double half = Math.toRadians(spread / 2);
        batch.drawWith(
                () -> {
                    glow.use(new Vector4f(color).mul(1, 1, 1, Fragments.FULL_LIGHT));
                    glow.set(
                            "beam",
                            spread >= 360 ? -3 : (float) Math.cos(half),
                            spread >= 360 ? -2 : (float) Math.cos(half * (1 - BEAM_EDGE)) + 1e-6f,
                            0,
                            0);
                    GL14.glBlendFuncSeparate(
                            shadows.isEmpty() ? GL11.GL_ONE : GL11.GL_DST_ALPHA,
                            GL11.GL_ONE,
                            GL11.GL_ZERO,
                            GL11.GL_ONE);
                },
                () -> batch.add(batch.white(), square));
        GL11.glDisable(GL11.GL_SCISSOR_TEST);
    }

    private void mask(List<List<Vector2dc>> shadows) {
        GL11.glColorMask(false, false, false, true);
        GL11.glClearColor(0, 0, 0, 1);
        GL11.glClear(GL11.GL_COLOR_BUFFER_BIT);
        batch.drawWith(
                () -> {
                    glow.use(new Vector4f(0));
                    GL11.glBlendFunc(GL11.GL_ZERO, GL11.GL_ZERO);
                },
                () -> shadows.forEach(batch::addPolygon));
        GL11.glColorMask(true, true, true, true);
    }

    @Override
    public void close() {
        glow.close();
    }
}
