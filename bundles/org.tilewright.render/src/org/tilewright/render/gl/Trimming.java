package org.tilewright.render.gl;

/**
 * Cuts upright quads at the edges of the target. Where OpenGL has to clip even one quad of a call, Mesa's software
 * renderer draws them all as triangles, which takes four times as long.
 */
final class Trimming {
    /** Clip space's x, y and w, and then the texture's u and v. */
    static final int VERTEX_FLOATS = 5;

    private static final int W = 2;

    private Trimming() {}

    /** Trims the four vertices at an index, if they are an upright rectangle. Says false if nothing is left of it. */
    static boolean trim(float[] vertices, int first) {
        int a = first;
        int b = a + VERTEX_FLOATS;
        int c = b + VERTEX_FLOATS;
        int d = c + VERTEX_FLOATS;
        if (vertices[a + W] != 1 || vertices[b + W] != 1 || vertices[c + W] != 1 || vertices[d + W] != 1) {
            return true;
        }
        // The axis along which the first edge runs.
        int along = vertices[a + 1] == vertices[b + 1] ? 0 : 1;
        int across = 1 - along;
        boolean upright = vertices[a + across] == vertices[b + across]
                && vertices[c + across] == vertices[d + across]
                && vertices[a + along] == vertices[d + along]
                && vertices[b + along] == vertices[c + along];
        return !upright
                || trimEdge(vertices, a, b, along)
                        && trimEdge(vertices, d, c, along)
                        && trimEdge(vertices, a, d, across)
                        && trimEdge(vertices, b, c, across);
    }

    private static boolean trimEdge(float[] vertices, int one, int other, int axis) {
        float from = vertices[one + axis];
        float to = vertices[other + axis];
        if (Math.min(from, to) >= 1 || Math.max(from, to) <= -1) {
            return false;
        }
        pullIn(vertices, one, other, axis);
        pullIn(vertices, other, one, axis);
        return true;
    }

    private static void pullIn(float[] vertices, int moved, int toward, int axis) {
        double place = vertices[moved + axis];
        if (Math.abs(place) > 1) {
            double edge = Math.signum(place);
            double share = (edge - place) / (vertices[toward + axis] - place);
            vertices[moved + axis] = (float) edge;
            for (int i = W + 1; i < VERTEX_FLOATS; i++) {
                vertices[moved + i] += share * ((double) vertices[toward + i] - vertices[moved + i]);
            }
        }
    }
}
