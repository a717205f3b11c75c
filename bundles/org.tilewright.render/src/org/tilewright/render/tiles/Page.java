package org.tilewright.render.tiles;

import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.assets.Pixels;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.DamagedCellsException;
import org.tilewright.render.gl.Region;
import org.tilewright.render.gl.Texture;

/** One cached picture of a part of a layer, at one level of detail. */
final class Page {
    static final int SHIFT = 8;
    private static final int SIDE = 1 << SHIFT;

    private static final Pixels EMPTY = new Pixels(SIDE, SIDE, new int[SIDE * SIDE]);

    private final Key key;

    /** Null while the page is wholly transparent. */
    private @Nullable Texture texture;

    private boolean opaque;
    private boolean baked;
    private CellRect stale;
    private @Nullable Batch oven;

    record Key(int level, int x, int y) {
        CellRect texels() {
            return CellRect.ofBlock(x, y, SHIFT);
        }
    }

    /** Texels that another thread is baking. */
    private record Batch(CellRect texels, CompletableFuture<Pixels> pixels) {}

    Page(Key key) {
        this.key = key;
        stale = key.texels();
    }

    Key key() {
        return key;
    }

    /** The texels that are out of date, and that nobody is baking. */
    CellRect stale() {
        return stale;
    }

    void markStale(CellRect texels) {
        stale = stale.union(texels.intersection(key.texels()));
    }

    /** Whether it has ever been given its picture. */
    boolean isBaked() {
        return baked;
    }

    boolean isBaking() {
        return oven != null;
    }

    Optional<Region> picture() {
        return Optional.ofNullable(texture).map(own -> own.whole(opaque));
    }

    /** Takes the picture of the stale texels. */
    void update(Pixels fresh) {
        write(stale, fresh);
        stale = CellRect.NONE;
    }

    /** Has another thread bake the stale texels, for {@link #collect} to take. */
    void bakeAside(PageBaker baker, CellGrid cells) {
        CellRect texels = stale;
        oven = new Batch(
                texels, CompletableFuture.supplyAsync(() -> baker.bake(cells, texels), Thread.ofVirtual()::start));
        stale = CellRect.NONE;
    }

    /** Takes what another thread has baked, if that is ready. */
    void collect() {
        Batch batch = oven;
        if (batch != null && batch.pixels.isDone()) {
            oven = null;
            try {
                write(batch.texels, batch.pixels.join());
            } catch (CompletionException e) {
                markStale(batch.texels);
                throw e.getCause() instanceof DamagedCellsException damage ? damage : e;
            }
        }
    }

    private void write(CellRect texels, Pixels fresh) {
        Texture target = texture;
        boolean whole = texels.equals(key.texels());
        int count = fresh.argb().length;
        if (target == null && !Arrays.equals(fresh.argb(), 0, count, EMPTY.argb(), 0, count)) {
            target = new Texture(SIDE, SIDE);
            if (!whole) {
                target.write(0, 0, EMPTY);
            }
            texture = target;
        }
        if (target != null) {
            target.write(texels.x() & SIDE - 1, texels.y() & SIDE - 1, fresh);
        }
        opaque = (opaque || whole) && fresh.isOpaque();
        baked = true;
    }

    void close() {
        Optional.ofNullable(oven).ifPresent(batch -> batch.pixels.cancel(false));
        if (texture != null) {
            texture.close();
        }
    }
}
