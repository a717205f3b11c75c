package org.tilewright.render.gl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.assets.Pixels;

/**
 * Packs art into shared textures as it is first drawn. Each piece is ringed with a copy of its own edge, so a sample
 * that strays past it finds the same colour: that is what keeps neighbours on a sheet from bleeding into each other.
 */
public final class Atlas implements AutoCloseable {

    private static final int SIDE = 1024;
    private static final int MOST_HALVINGS = 14;
    private static final int LARGEST_SHARED = SIDE / 2;
    private static final long BUDGET_BYTES = 128L << 20;

    /** By art, and then by how often it was halved. */
    private final Map<Pixels, @Nullable Region[]> regions = new HashMap<>();

    private final List<Texture> textures = new ArrayList<>();
    private @Nullable Texture shared;
    private int shelfX;
    private int shelfY;
    private int shelfHeight;
    private long bytes;
    /** What one frame was found to need after the last clearing, or -1 during that frame. */
    private long needed;

    /** Whether art at a scale, in screen pixels to one of its own, has to be filtered not to shimmer. */
    public static boolean isReduced(double scale) {
        return scale < 1 - 1e-6;
    }

    /** The art, halved as often as leaves it no smaller than it is drawn at a scale. */
    public Region regionOf(Pixels art, double scale) {
        int halvings = Math.clamp(Math.getExponent(1 / scale + 1e-6), 0, MOST_HALVINGS);
        @Nullable Region[] sizes = regions.get(art);
        if (sizes == null) {
            sizes = new @Nullable Region[MOST_HALVINGS + 1];
            regions.put(art, sizes);
        }
        Region region = sizes[halvings];
        if (region == null) {
            region = add(
                    art.resized(Math.ceilDiv(art.width(), 1 << halvings), Math.ceilDiv(art.height(), 1 << halvings)));
            sizes[halvings] = region;
        }
        return region;
    }

    /** Starts afresh when too much has gathered that may no longer be drawn. Call it between frames. */
    public void trim() {
        if (needed < 0) {
            needed = bytes;
        } else if (bytes > needed + BUDGET_BYTES) {
            close();
            needed = -1;
        }
    }

    private Region add(Pixels art) {
        if (art.width() > LARGEST_SHARED || art.height() > LARGEST_SHARED) {
            int most = Texture.maxSide();
            Pixels fitted = art.resized(Math.min(most, art.width()), Math.min(most, art.height()));
            Texture own = newTexture(fitted.width(), fitted.height());
            own.write(0, 0, fitted);
            return own.whole(fitted.isOpaque());
        }
        Pixels ringed = ringed(art);
        if (shelfX + ringed.width() > SIDE) {
            shelfX = 0;
            shelfY += shelfHeight;
            shelfHeight = 0;
        }
        Texture texture = shared;
        if (texture == null || shelfY + ringed.height() > SIDE) {
            texture = newTexture(SIDE, SIDE);
            shared = texture;
            shelfX = 0;
            shelfY = 0;
            shelfHeight = 0;
        }
        texture.write(shelfX, shelfY, ringed);
        Region region = texture.region(shelfX + 1, shelfY + 1, art.width(), art.height(), art.isOpaque());
        shelfX += ringed.width();
        shelfHeight = Math.max(shelfHeight, ringed.height());
        return region;
    }

    private Texture newTexture(int width, int height) {
        Texture texture = new Texture(width, height);
        textures.add(texture);
        bytes += texture.bytes();
        return texture;
    }

    private static Pixels ringed(Pixels art) {
        int width = art.width() + 2;
        int[] argb = new int[width * (art.height() + 2)];
        Arrays.setAll(
                argb,
                i -> art.at(
                        Math.clamp(i % width - 1, 0, art.width() - 1), Math.clamp(i / width - 1, 0, art.height() - 1)));
        return new Pixels(width, art.height() + 2, argb);
    }

    @Override
    public void close() {
        textures.forEach(Texture::close);
        textures.clear();
        regions.clear();
        shared = null;
        bytes = 0;
    }
}
