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
import org.tilewright.assets.Pixels;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.Box;
import org.tilewright.render.Projection;
import org.tilewright.render.Viewport;

/** Gathers textured quads and draws them in order, in as few calls as their textures and colours allow. */
public final class QuadBatch implements AutoCloseable {
    private static final int MAX_QUADS = 8192;
    private static final int VERTEX_FLOATS = Trimming.VERTEX_FLOATS;
    private static final int QUAD_FLOATS = 4 * VERTEX_FLOATS;

    private final int buffer = GL15.glGenBuffers();
    private final float[] vertices = new float[MAX_QUADS * QUAD_FLOATS];
    private final FloatBuffer upload = MemoryUtil.memAllocFloat(2 * vertices.length);
    private final Matrix3d toClip = new Matrix3d();
    private final Vector4f color = new Vector4f(1);
    private @Nullable Texture texture;
    private final Region white = whiteTexel();
    private final Shading shading = new Shading();
    private Look look = Look.PLAIN;

    /** The region of each vertex, which only an effect reads. */
    private final float[] regions = new float[MAX_QUADS * 4 * 4];

    private @Nullable Runnable ownSetUp;
    private float fade = 1;
    private boolean smooth;
    private int used;

    /** Whether the quad that is being added reaches past the target. */
    private boolean outside;

    /** Whether the art of every quad that has been gathered is opaque. */
    private boolean opaque;

    private static Region whiteTexel() {
        Texture texel = new Texture(1, 1);
        texel.write(0, 0, new Pixels(1, 1, new int[] {0xFFFFFFFF}));
        return texel.whole(true);
    }

    Region white() {
        return white;
    }

    /** Makes a viewport the target, without clearing it. */
    public void begin(Viewport viewport) {
        flush();
        ARBFramebufferObject.glBindFramebuffer(ARBFramebufferObject.GL_FRAMEBUFFER, viewport.framebuffer());
        GL11.glViewport(0, 0, viewport.width(), viewport.height());
        GL11.glDisable(GL11.GL_DITHER);

        shading.begin(viewport);
    }

    /** Sets the light that lit looks take. It has the size of the target. */
    public void light(Texture map) {
        shading.light(map);
    }

    /** Draws some quads with a program and blending of the caller's own. */
    void drawWith(Runnable setUp, Runnable quads) {
        flush();
        ownSetUp = setUp;
        quads.run();
        flush();
        ownSetUp = null;
    }

    /** Sets how the next quads are placed, coloured (with straight alpha) and filtered. */
    public void use(Projection projection, Vector4fc tint, boolean filtered) {
        use(projection, tint, filtered, Look.PLAIN);
    }

    /** The same, with how they are shaded and mix with what is behind them. */
    public void use(Projection projection, Vector4fc tint, boolean filtered, Look next) {
        if (!color.equals(tint) || smooth != filtered || !look.isSameAs(next)) {
            flush();
        }
        fade(1);
        look = next;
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
        prepare(region);
        // Corners count clockwise from the top-left one. Mirroring swaps each with the one beside it.
        int first = 4 - orientation.turns();
        int swap = orientation.mirrored() ? 1 : 0;
        vertex(left, top, region, first & 3 ^ swap);
        vertex(right, top, region, first + 1 & 3 ^ swap);
        vertex(right, bottom, region, first + 2 & 3 ^ swap);
        vertex(left, bottom, region, first + 3 & 3 ^ swap);
        endQuad();
    }

    /** Adds any convex quad. The art's top-left corner goes to the first point, and its top-right to the second. */
    public void add(Region region, List<? extends Vector2dc> corners) {
        prepare(region);
        for (int i = 0; i < 4; i++) {
            vertex(corners.get(i).x(), corners.get(i).y(), region, i);
        }
        endQuad();
    }

    /** Adds a convex polygon of one colour. */
    public void addPolygon(List<? extends Vector2dc> points) {
        for (int i = 1; i + 1 < points.size(); i += 2) {
            Vector2dc last = points.get(Math.min(i + 2, points.size() - 1));
            add(white, List.of(points.getFirst(), points.get(i), points.get(i + 1), last));
        }
    }

    private void prepare(Region next) {
        if (next.texture() != texture || used == vertices.length) {
            flush();
            texture = next.texture();
        }
        opaque = next.opaque() && (opaque || used == 0);
    }

    private void vertex(double x, double y, Region region, int corner) {
        if (look.effect().isPresent()) {
            int at = used / VERTEX_FLOATS * 4;
            regions[at] = region.left();
            regions[at + 1] = region.top();
            regions[at + 2] = region.right();
            regions[at + 3] = region.bottom();
        }
        float across = (float) (toClip.m00 * x + toClip.m10 * y + toClip.m20);
        float up = (float) (toClip.m01 * x + toClip.m11 * y + toClip.m21);
        outside |= across < -1 || across > 1 || up < -1 || up > 1;
        vertices[used++] = across;
        vertices[used++] = up;
        vertices[used++] = (float) (toClip.m02 * x + toClip.m12 * y + toClip.m22);
        vertices[used++] = corner == 0 || corner == 3 ? region.left() : region.right();
        vertices[used++] = corner < 2 ? region.top() : region.bottom();
    }

    private void endQuad() {
        if (outside && !Trimming.trim(vertices, used - QUAD_FLOATS)) {
            used -= QUAD_FLOATS;
        }
        outside = false;
    }

    public void flush() {
        Texture current = texture;
        if (used == 0 || current == null) {
            return;
        }
        Runnable own = ownSetUp;
        if (own != null) {
            GL11.glEnable(GL11.GL_BLEND);
            own.run();
        } else {
            shading.use(
                    look,
                    new Vector4f(color).mul(1, 1, 1, fade),
                    current,
                    current == white.texture() ? Shading.Art.WHITE : opaque ? Shading.Art.OPAQUE : Shading.Art.ANY);
        }
        current.bind(smooth);
        GL15.glBindBuffer(GL15.GL_ARRAY_BUFFER, buffer);
        upload.clear().put(vertices, 0, used);
        if (look.effect().isPresent()) {
            upload.put(regions, 0, used / VERTEX_FLOATS * 4);
            GL20.glEnableVertexAttribArray(Program.REGION);
            GL20.glVertexAttribPointer(Program.REGION, 4, GL11.GL_FLOAT, false, 0, (long) used * Float.BYTES);
        } else {
            GL20.glDisableVertexAttribArray(Program.REGION);
        }
        GL15.glBufferData(GL15.GL_ARRAY_BUFFER, upload.flip(), GL15.GL_STREAM_DRAW);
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
        shading.close();
        white.texture().close();
        GL15.glDeleteBuffers(buffer);
        MemoryUtil.memFree(upload);
    }
}
