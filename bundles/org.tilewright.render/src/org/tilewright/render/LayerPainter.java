package org.tilewright.render;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.tilewright.assets.Assets;
import org.tilewright.assets.LayerArt;
import org.tilewright.model.Component;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.grid.LayerSpace;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.render.gl.Atlas;
import org.tilewright.render.gl.QuadBatch;
import org.tilewright.render.tiles.AnimatedCells;
import org.tilewright.render.tiles.LayerPages;
import org.tilewright.render.tiles.TileQuads;

/** Draws tile layers: as quads up close, and from cached pages further out. */
final class LayerPainter implements AutoCloseable {
    /**
     * Reduced cells narrower than this on screen are not sorted with anything: there are too many, and none shows it.
     */
    private static final double NARROWEST_SORTED_CELL = 10;

    /** Cells narrower than this on screen keep their own art, since each frame would bake the whole view again. */
    private static final double NARROWEST_ANIMATED_CELL = 3;

    /** A shader sees one tile at a time, so it needs quads. Cells narrower than this on screen go without it. */
    private static final double NARROWEST_SHADED_CELL = 4;

    private final Assets assets;
    private final QuadBatch batch;
    private final Atlas atlas;
    private final Map<Tilemap, LayerPages> pages = new HashMap<>();
    private final Map<Tilemap, AnimatedCells> animations = new HashMap<>();

    LayerPainter(Assets assets, QuadBatch batch, Atlas atlas) {
        this.assets = assets;
        this.batch = batch;
        this.atlas = atlas;
    }

    /** Draws a layer now, or as part of a group that is sorted. Gives its quads, if it has any. */
    Optional<TileQuads> draw(Pass pass, Drawable drawable, Optional<SortedGroup> group) {
        Tilemap layer = (Tilemap) drawable.component();
        DrawOptions options = pass.options();
        LayerContent content = options.contentOf(layer, assets);
        LayerArt art = assets.art(layer, content.slots()).forDrawing(content.cells(), options.overlays());
        LayerSpace space =
                LayerSpace.of(layer, art.geometry(), drawable.placed().toWorld());
        Projection projection =
                pass.viewport().project(space.gridToWorld(), drawable.placed().z());
        if (projection.visible().isEmpty()) {
            return Optional.empty();
        }
        LayerView view = new LayerView(drawable, art, content.cells(), space, projection, pass.lookOf(drawable));
        pass.expectChange(assets.aseprite().nextChange(drawable.placed().node(), options.time()));
        boolean oneByOne = group.isPresent() && view.cellPixels() >= NARROWEST_SORTED_CELL
                || view.look().effect().isPresent() && view.cellPixels() >= NARROWEST_SHADED_CELL;
        if (LayerPages.serve(art, projection) && !oneByOne) {
            LayerPages cached = pagesOf(layer, art);
            pass.shop().unfinished |= cached.prepare(framesOf(pass, layer, view), projection, pass.shop().hurried);
            cached.draw(batch, projection, drawable.color(), view.look().withoutEffect());
            return Optional.empty();
        }
        double scale = projection.pixelsPerUnit();
        TileQuads quads = new TileQuads(batch, atlas, art, scale, options.time());
        group.ifPresentOrElse(sorted -> sorted.addCells(view, quads), () -> {
            view.use(batch, scale);
            quads.draw(content.cells(), projection.visible());
        });
        return Optional.of(quads);
    }

    /** The cells to bake pages from, with each animated one replaced by the frame that it shows. */
    private CellGrid framesOf(Pass pass, Tilemap layer, LayerView view) {
        if (!view.art().isAnimated() || view.cellPixels() < NARROWEST_ANIMATED_CELL) {
            return view.cells();
        }
        AnimatedCells known = animations.get(layer);
        known = known != null && known.isFor(view.art()) ? known : new AnimatedCells(view.art());
        animations.put(layer, known);
        CellGrid frames = known.at(
                view.cells(),
                view.art().cellsReaching(view.view().visible()),
                pass.options().time());
        pass.expectChange(known.nextChange());
        return frames;
    }

    private LayerPages pagesOf(Tilemap layer, LayerArt art) {
        LayerPages known = pages.get(layer);
        if (known != null && !known.adopt(art)) {
            dropPages(layer);
        }
        return pages.computeIfAbsent(layer, key -> new LayerPages(art));
    }

    /** Drops what is kept for any layer but these. */
    void keepOnly(List<Drawable> shown) {
        Set<Component> present = shown.stream()
                .map(Drawable::component)
                .filter(pages::containsKey)
                .collect(Collectors.toSet());
        List.copyOf(pages.keySet()).stream()
                .filter(layer -> !present.contains(layer))
                .forEach(this::dropPages);
        animations.keySet().retainAll(present);
    }

    private void dropPages(Tilemap layer) {
        Objects.requireNonNull(pages.remove(layer)).close();
    }

    @Override
    public void close() {
        keepOnly(List.of());
    }
}
