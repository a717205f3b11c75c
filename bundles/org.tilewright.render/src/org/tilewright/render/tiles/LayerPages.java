package org.tilewright.render.tiles;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Vector4fc;
import org.tilewright.assets.LayerArt;
import org.tilewright.assets.Pixels;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.render.Projection;
import org.tilewright.render.gl.Atlas;
import org.tilewright.render.gl.Look;
import org.tilewright.render.gl.QuadBatch;
import org.tilewright.render.gl.Texture;

/**
 * Draws a layer from afar, as cached pictures of about one texel to a screen pixel. A frame then costs the same however
 * many cells are in view, and an edit bakes again only the chunks that it replaced.
 */
public final class LayerPages implements AutoCloseable {
    private static final int PAGE_SHIFT = 8;
    private static final int PAGE_SIDE = 1 << PAGE_SHIFT;
    private static final int MAX_LEVEL = 9;
    /** How many pages are kept besides those in view. */
    private static final int SPARE_PAGES = 32;

    private LayerArt art;
    private final Map<Integer, PageBaker> bakers = new HashMap<>();
    /** The least recently drawn come first. */
    private final LinkedHashMap<Key, Page> pages = new LinkedHashMap<>();

    private CellGrid shown = CellGrid.EMPTY;

    private record Key(int level, int x, int y) {
        CellRect texels() {
            return CellRect.ofBlock(x, y, PAGE_SHIFT);
        }
    }

    private static final class Page {
        private final Key key;
        /** Null while the page is wholly transparent. */
        private @Nullable Texture texture;

        private CellRect stale;
        private boolean opaque;

        Page(Key key) {
            this.key = key;
            stale = key.texels();
        }

        void update(Pixels fresh) {
            Texture target = texture;
            if (target == null && Arrays.stream(fresh.argb()).anyMatch(pixel -> pixel != 0)) {
                target = new Texture(PAGE_SIDE, PAGE_SIDE);
                target.write(0, 0, new Pixels(PAGE_SIDE, PAGE_SIDE, new int[PAGE_SIDE * PAGE_SIDE]));
                texture = target;
            }
            if (target != null) {
                target.write(stale.x() & PAGE_SIDE - 1, stale.y() & PAGE_SIDE - 1, fresh);
            }
            opaque = (opaque || stale.equals(key.texels())) && fresh.isOpaque();
            stale = CellRect.NONE;
        }

        void close() {
            if (texture != null) {
                texture.close();
            }
        }
    }

    public LayerPages(LayerArt art) {
        this.art = art;
    }

    /** Whether a layer is drawn from pages at a scale: when its art is reduced, so that plain quads would shimmer. */
    public static boolean serve(LayerArt art, Projection view) {
        double scale = view.pixelsPerUnit();
        return Atlas.isReduced(scale) && levelFor(art, scale) <= MAX_LEVEL;
    }

    private static int levelFor(LayerArt art, double scale) {
        double cellPixels =
                scale * Math.max(art.geometry().cellWidth(), art.geometry().cellHeight());
        return (int) Math.max(PageBaker.MIN_LEVEL, Math.ceil(Math.log(cellPixels) / Math.log(2) - 1e-6));
    }

    /**
     * Takes on art that differs only by slots at its end, as a preview's does. Says false if the pages cannot serve it.
     */
    public boolean adopt(LayerArt next) {
        int shared = Math.min(art.sheets().size(), next.sheets().size());
        boolean serves = art.geometry().equals(next.geometry())
                && art.sheets().subList(0, shared).equals(next.sheets().subList(0, shared))
                && art.fitsCells() == next.fitsCells()
                && art.reach().equals(next.reach());
        if (serves && !art.equals(next)) {
            art = next;
            bakers.replaceAll((level, old) -> new PageBaker(next, level));
        }
        return serves;
    }

    /** Draws the cells, seen through a projection of grid space. */
    public void draw(QuadBatch batch, CellGrid cells, Projection view, Vector4fc color, Look look) {
        markChanges(cells);
        int level = levelFor(art, view.pixelsPerUnit());
        PageBaker baker = bakerAt(level);
        CellRect range = baker.texelsOf(view.visible().intersection(art.areaReachedBy(cells.roughExtent())))
                .blocks(PAGE_SHIFT);
        List<Page> inView = new ArrayList<>();
        for (int y = range.y(); y < range.bottom(); y++) {
            for (int x = range.x(); x < range.right(); x++) {
                Key key = new Key(level, x, y);
                Page page = pages.computeIfAbsent(key, Page::new);
                pages.putLast(key, page);
                inView.add(page);
            }
        }
        List<Page> stale = inView.stream().filter(page -> !page.stale.isEmpty()).toList();
        List<Pixels> baked = stale.parallelStream()
                .map(page -> baker.bake(cells, page.stale))
                .toList();
        for (int i = 0; i < stale.size(); i++) {
            stale.get(i).update(baked.get(i));
        }
        batch.use(view, color, true, look);
        for (Page page : inView) {
            Texture texture = page.texture;
            if (texture != null) {
                batch.add(texture.whole(page.opaque), baker.areaOf(page.key.texels()));
            }
        }
        batch.flush();
        while (pages.size() > inView.size() + SPARE_PAGES) {
            Objects.requireNonNull(pages.pollFirstEntry()).getValue().close();
        }
    }

    private PageBaker bakerAt(int level) {
        return bakers.computeIfAbsent(level, key -> new PageBaker(art, level));
    }

    private void markChanges(CellGrid cells) {
        if (cells != shown && !pages.isEmpty()) {
            // Changes are gathered by region, so that a fill of thousands of chunks does not visit each page for each.
            Map<CellPoint, CellRect> regions = new HashMap<>();
            cells.forEachChange(
                    shown,
                    (x, y, before, after) -> regions.merge(
                            new CellPoint(x >> 3, y >> 3), CellRect.ofBlock(x, y, Chunk.SHIFT), CellRect::union));
            bakers.forEach(
                    (level, baker) -> regions.values().forEach(region -> mark(level, baker.texelsReachedBy(region))));
        }
        shown = cells;
    }

    private void mark(int level, CellRect texels) {
        for (Page page : pages.values()) {
            if (page.key.level() == level) {
                page.stale = page.stale.union(texels.intersection(page.key.texels()));
            }
        }
    }

    @Override
    public void close() {
        pages.values().forEach(Page::close);
        pages.clear();
    }
}
