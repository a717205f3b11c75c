package org.tilewright.render.gl;

import java.nio.FloatBuffer;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3d;
import org.joml.Vector2dc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.lwjgl.opengl.ARBFramebufferObject;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL15;
import org.lwjgl.opengl.GL20;
import org.lwjgl.system.MemoryUtil;
import org.tilewright.model.BlendMode;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.Box;
import org.tilewright.render.Projection;
import org.tilewright.render.Viewport;

/** Gathers textured quads and draws them in order, in as few calls as their textures and colours allow. */
public final class QuadBatch implements AutoCloseable {
    private static final int MAX_QUADS = 8192;
    private static final int VERTEX_FLOATS = 5;
    private static final int QUAD_FLOATS = 4 * VERTEX_FLOATS;

    private final Program program = new Program();
    private final int buffer = GL15.glGenBuffers();
    private final float[] vertices = new float[MAX_QUADS * QUAD_FLOATS];
    private final FloatBuffer upload = MemoryUtil.memAllocFloat(vertices.length);
    private final Matrix3d toClip = new Matrix3d();
    private final Vector4f color = new Vector4f(1);
    private @Nullable Texture texture;
    private final Blender blender = new Blender();
    private BlendMode blend = BlendMode.NORMAL;
    private float fade = 1;
    private boolean smooth;
    private int used;

    /** Makes a viewport the target, without clearing it. */
    public void begin(Viewport viewport) {
        ARBFramebufferObject.glBindFramebuffer(ARBFramebufferObject.GL_FRAMEBUFFER, viewport.framebuffer());
        GL11.glViewport(0, 0, viewport.width(), viewport.height());
        GL11.glDisable(GL11.GL_DITHER);
        GL11.glEnable(GL11.GL_BLEND);
        blender.begin(viewport);
    }

    /** Sets how the next quads are placed, coloured (with straight alpha) and filtered. */
    public void use(Projection projection, Vector4fc tint, boolean filtered) {
        use(projection, tint, filtered, BlendMode.NORMAL);
    }

    /** The same, with how they mix with what is behind them. */
    public void use(Projection projection, Vector4fc tint, boolean filtered, BlendMode mode) {
        if (!color.equals(tint) || smooth != filtered || blend != mode) {
            flush();
        }
        fade(1);
        blend = mode;
        toClip.set(projection.toClip());
        color.set(tint);
        smooth = filtered;
    }

    /** Sets a factor on the alpha of the next quads. */
    public void fade(double alpha) {
        if (fade != (float) alpha) {
            flush();
            fade = (float) alpha;
        }
    }

    public void add(Region region, Box box) {
        add(region, box.minX(), box.minY(), box.maxX(), box.maxY(), Orientation.UPRIGHT);
    }

    /**
     * Adds an upright rectangle whose art is mirrored and turned by quarters. Equal corners give equal vertices, so no
     * crack opens between neighbours.
     */
    public void add(Region region, double left, double top, double right, double bottom, Orientation orientation) {
        prepare(region.texture());
        // Corners count clockwise from the top-left one. Mirroring swaps each with the one beside it.
        int first = 4 - orientation.turns();
        int swap = orientation.mirrored() ? 1 : 0;
        vertex(left, top, region, first & 3 ^ swap);
        vertex(right, top, region, first + 1 & 3 ^ swap);
        vertex(right, bottom, region, first + 2 & 3 ^ swap);
        vertex(left, bottom, region, first + 3 & 3 ^ swap);
    }

    /** Adds any convex quad. The art's top-left corner goes to the first point, and its top-right to the second. */
    public void add(Region region, List<? extends Vector2dc> corners) {
        prepare(region.texture());
        for (int i = 0; i < 4; i++) {
            vertex(corners.get(i).x(), corners.get(i).y(), region, i);
        }
    }

    private void prepare(Texture next) {
        if (next != texture || used == vertices.length) {
            flush();
            texture = next;
        }
    }

    private void vertex(double x, double y, Region region, int corner) {
        vertices[used++] = (float) (toClip.m00 * x + toClip.m10 * y + toClip.m20);
        vertices[used++] = (float) (toClip.m01 * x + toClip.m11 * y + toClip.m21);
        vertices[used++] = (float) (toClip.m02 * x + toClip.m12 * y + toClip.m22);
        vertices[used++] = corner == 0 || corner == 3 ? region.left() : region.right();
        vertices[used++] = corner < 2 ? region.top() : region.bottom();
    }

    public void flush() {
        Texture current = texture;
        if (used == 0 || current == null) {
            return;
        }
        Vector4f faded = new Vector4f(color).mul(1, 1, 1, fade);
        if (blend == BlendMode.NORMAL || blend == BlendMode.ADD) {
            program.use(faded);
        } else {
            blender.use(blend, faded);
        }
        GL11.glBlendFunc(GL11.GL_ONE, blend == BlendMode.ADD ? GL11.GL_ONE : GL11.GL_ONE_MINUS_SRC_ALPHA);
        current.bind(smooth);
        GL15.glBindBuffer(GL15.GL_ARRAY_BUFFER, buffer);
        GL15.glBufferData(
                GL15.GL_ARRAY_BUFFER, upload.clear().put(vertices, 0, used).flip(), GL15.GL_STREAM_DRAW);
        GL20.glEnableVertexAttribArray(Program.POSITION);
        GL20.glEnableVertexAttribArray(Program.TEXEL);
        GL20.glVertexAttribPointer(Program.POSITION, 3, GL11.GL_FLOAT, false, VERTEX_FLOATS * Float.BYTES, 0);
        GL20.glVertexAttribPointer(
                Program.TEXEL, 2, GL11.GL_FLOAT, false, VERTEX_FLOATS * Float.BYTES, 3 * Float.BYTES);
        GL11.glDrawArrays(GL11.GL_QUADS, 0, used / VERTEX_FLOATS);
        used = 0;
    }

    @Override
    public void close() {
        program.close();
        blender.close();
        GL15.glDeleteBuffers(buffer);
        MemoryUtil.memFree(upload);
    }
}
