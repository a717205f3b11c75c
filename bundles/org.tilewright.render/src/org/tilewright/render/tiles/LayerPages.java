package org.tilewright.render.tiles;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.joml.Vector4fc;
import org.tilewright.assets.LayerArt;
import org.tilewright.assets.Pixels;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.grid.Box;
import org.tilewright.render.Projection;
import org.tilewright.render.gl.Atlas;
import org.tilewright.render.gl.Look;
import org.tilewright.render.gl.QuadBatch;

/**
 * Draws a layer from afar, as cached pictures of about one texel to a screen pixel. A frame then costs the same however
 * many cells are in view, and an edit bakes again only the chunks that it replaced.
 */
public final class LayerPages implements AutoCloseable {
    private static final int MAX_LEVEL = 9;
    /** How many pages are kept besides those in view. */
    private static final int SPARE_PAGES = 32;

    /** Of one layer, in one frame that must not be long. It is about 20 ms of work. */
    private static final long MOST_CELLS_AT_ONCE = 6 << 20;

    /** Art that overhangs is stamped a cell at a time, and so counts as this many cells each. */
    private static final int STAMPING_COST = 8;

    private LayerArt art;
    private final Map<Integer, PageBaker> bakers = new HashMap<>();
    /** The least recently drawn come first. */
    private final LinkedHashMap<Page.Key, Page> pages = new LinkedHashMap<>();

    private CellGrid shown = CellGrid.EMPTY;
    private List<Page> toDraw = List.of();

    /** The last level that was drawn whole. It stands in while the first pictures of another are baked. */
    private int shownLevel = Integer.MIN_VALUE;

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

    /**
     * Brings the pages in view up to date, seen through a projection of grid space.
     *
     * @param hurried whether to leave a great deal of baking to other threads
     * @return whether some is still being done
     */
    public boolean prepare(CellGrid cells, Projection view, boolean hurried) {
        markChanges(cells);
        int level = levelFor(art, view.pixelsPerUnit());
        List<Page> inView = new ArrayList<>();
        for (Page.Key key : keysIn(view.visible().intersection(art.areaReachedBy(cells.roughExtent())), level, cells)) {
            Page page = pages.computeIfAbsent(key, Page::new);
            pages.putLast(key, page);
            page.collect();
            inView.add(page);
        }
        bake(inView, level, cells, hurried);
        boolean whole = inView.stream().allMatch(Page::isBaked);
        shownLevel = whole ? level : shownLevel;
        List<Page> standIns = shownLevel == level
                ? List.of()
                : pages.values().stream()
                        .filter(page -> page.key().level() == shownLevel)
                        .toList();
        toDraw = standIns.isEmpty() ? inView : standIns;
        while (whole && pages.size() > inView.size() + SPARE_PAGES) {
            Objects.requireNonNull(pages.pollFirstEntry()).getValue().close();
        }
        return inView.stream().anyMatch(Page::isBaking);
    }

    private void bake(List<Page> inView, int level, CellGrid cells, boolean hurried) {
        PageBaker baker = bakerAt(level);
        List<Page> stale = inView.stream()
                .filter(page -> !page.stale().isEmpty() && !page.isBaking())
                .toList();
        CellRect used = baker.texelsReachedBy(cells.roughExtent());
        double texels = stale.stream()
                .map(page -> page.stale().intersection(used))
                .mapToDouble(part -> (double) part.width() * part.height())
                .sum();
        if (hurried && Math.scalb(texels, -2 * level) * (art.fitsCells() ? 1 : STAMPING_COST) > MOST_CELLS_AT_ONCE) {
            stale.forEach(page -> page.bakeAside(baker, cells));
        } else {
            List<Pixels> baked = stale.parallelStream()
                    .map(page -> baker.bake(cells, page.stale()))
                    .toList();
            for (int i = 0; i < stale.size(); i++) {
                stale.get(i).update(baked.get(i));
            }
        }
    }

    /** The pages that an area of grid space needs. */
    private Set<Page.Key> keysIn(Box area, int level, CellGrid cells) {
        PageBaker baker = bakerAt(level);
        CellRect range = baker.texelsOf(area).blocks(Page.SHIFT);
        Set<Page.Key> keys = new LinkedHashSet<>();
        CellRect.Visitor add = (x, y) -> keys.add(new Page.Key(level, x, y));
        if (level == PageBaker.MIN_LEVEL && range.area() > SPARE_PAGES) {
            // Pages get no coarser than this, so a view can hold any number of them. Nearly all are then empty.
            cells.forEachChunk((x, y, chunk) -> baker.texelsReachedBy(CellRect.ofBlock(x, y, Chunk.SHIFT))
                    .blocks(Page.SHIFT)
                    .intersection(range)
                    .forEach(add));
        } else {
            range.forEach(add);
        }
        return keys;
    }

    /** Draws what was last prepared. */
    public void draw(QuadBatch batch, Projection view, Vector4fc color, Look look) {
        batch.use(view, color, true, look);
        for (Page page : toDraw) {
            page.picture()
                    .ifPresent(picture -> batch.add(
                            picture,
                            bakerAt(page.key().level()).areaOf(page.key().texels())));
        }
        batch.flush();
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
            if (page.key().level() == level) {
                page.markStale(texels);
            }
        }
    }

    @Override
    public void close() {
        pages.values().forEach(Page::close);
        pages.clear();
    }
}
