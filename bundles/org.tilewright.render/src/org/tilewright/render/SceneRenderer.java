package org.tilewright.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import org.lwjgl.opengl.GL11;
import org.tilewright.assets.Assets;
import org.tilewright.assets.LayerArt;
import org.tilewright.assets.Pixels;
import org.tilewright.model.Component;
import org.tilewright.model.Node;
import org.tilewright.model.RepeatingImage;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.grid.LayerSpace;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.values.Rgba;
import org.tilewright.render.gl.Atlas;
import org.tilewright.render.gl.QuadBatch;
import org.tilewright.render.tiles.AnimatedCells;
import org.tilewright.render.tiles.LayerPages;
import org.tilewright.render.tiles.TileQuads;

/** Draws scenes. It owns GPU data of one context, which must be current for every call, closing included. */
public final class SceneRenderer implements AutoCloseable {
    /**
     * Reduced cells narrower than this on screen are not sorted with anything: there are too many, and none shows it.
     */
    private static final double NARROWEST_SORTED_CELL = 10;

    /** Cells narrower than this on screen keep their own art, since each frame would bake the whole view again. */
    private static final double NARROWEST_ANIMATED_CELL = 3;

    private final Assets assets;
    private final QuadBatch batch = new QuadBatch();
    private final Atlas atlas = new Atlas();
    private final VisualPainter visuals;
    private final Map<Tilemap, LayerPages> pages = new HashMap<>();
    private final Map<Tilemap, AnimatedCells> animations = new HashMap<>();
    private double nextChange = Double.POSITIVE_INFINITY;

    public SceneRenderer(Assets assets) {
        this.assets = assets;
        visuals = new VisualPainter(assets.visuals(), batch, atlas);
    }

    /** Starts a frame, and returns what draws guides under and over the scene. */
    public Overlay begin(Viewport viewport, Rgba ground) {
        atlas.trim();
        nextChange = Double.POSITIVE_INFINITY;
        batch.begin(viewport);
        Rgba clear = Rgba.ofArgb(Pixels.premultiply(ground.argb()));
        GL11.glClearColor(clear.red() / 255f, clear.green() / 255f, clear.blue() / 255f, clear.alpha() / 255f);
        GL11.glClear(GL11.GL_COLOR_BUFFER_BIT);
        return new Overlay(batch, atlas, viewport);
    }

    /** Draws a node and its descendants, in the frame that was begun. */
    public void draw(Node root, Viewport viewport, DrawOptions options) {
        List<Run> runs = Run.of(root, options);
        runs.forEach(run -> draw(run, viewport, options));
        batch.flush();
        Set<Component> present = runs.stream()
                .flatMap(run -> run.drawables().stream())
                .map(Drawable::component)
                .filter(pages::containsKey)
                .collect(Collectors.toSet());
        List.copyOf(pages.keySet()).stream()
                .filter(layer -> !present.contains(layer))
                .forEach(this::dropPages);
        animations.keySet().retainAll(present);
    }

    /** The time at which something that was in view in the last frame next changes. With nothing animated, never. */
    public OptionalDouble nextChange() {
        return Double.isFinite(nextChange) ? OptionalDouble.of(nextChange) : OptionalDouble.empty();
    }

    /** Draws whatever is still gathered. Call it before the frame is shown or read. */
    public void end() {
        batch.flush();
    }

    private void draw(Run run, Viewport viewport, DrawOptions options) {
        SortedGroup group = new SortedGroup(batch);
        List<TileQuads> drawn = new ArrayList<>();
        for (Drawable drawable : run.drawables()) {
            if (!(drawable.component() instanceof Tilemap layer)) {
                group.add(drawable.placed().toWorld().m21(), () -> {
                    // A file's layer may have nothing to draw in this frame, and something in the next.
                    if (visuals.draw(drawable, viewport, options) || drawable.component() instanceof RepeatingImage) {
                        expectChange(assets.visuals().nextChange(drawable.component(), options.time()));
                    }
                });
                continue;
            }
            LayerContent content = options.previews().containsKey(layer)
                    ? options.contentOf(layer)
                    : assets.aseprite().contentAt(layer, options.time());
            LayerArt art = assets.art(layer, content.slots()).forDrawing(content.cells(), options.overlays());
            LayerSpace space =
                    LayerSpace.of(layer, art.geometry(), drawable.placed().toWorld());
            LayerView view = new LayerView(
                    drawable,
                    art,
                    content.cells(),
                    space,
                    viewport.project(space.gridToWorld(), drawable.placed().z()));
            if (view.view().visible().isEmpty()) {
                continue;
            }
            expectChange(assets.aseprite().nextChange(drawable.placed().node(), options.time()));
            if (LayerPages.serve(art, view.view()) && !(run.sorted() && view.cellPixels() >= NARROWEST_SORTED_CELL)) {
                pagesOf(layer, art)
                        .draw(
                                batch,
                                framesOf(layer, view, options.time()),
                                view.view(),
                                drawable.color(),
                                drawable.blend());
                continue;
            }
            double scale = view.view().pixelsPerUnit();
            drawn.add(new TileQuads(batch, atlas, art, scale, options.time()));
            if (run.sorted()) {
                group.addCells(view, drawn.getLast());
            } else {
                view.use(batch, scale);
                drawn.getLast().draw(content.cells(), view.view().visible());
            }
        }
        group.draw();
        drawn.forEach(quads -> expectChange(quads.nextChange()));
    }

    private void expectChange(double time) {
        nextChange = Math.min(nextChange, time);
    }

    /** The cells to bake pages from, with each animated one replaced by the frame that it shows. */
    private CellGrid framesOf(Tilemap layer, LayerView view, double time) {
        if (!view.art().isAnimated() || view.cellPixels() < NARROWEST_ANIMATED_CELL) {
            return view.cells();
        }
        AnimatedCells known = animations.get(layer);
        known = known != null && known.isFor(view.art()) ? known : new AnimatedCells(view.art());
        animations.put(layer, known);
        CellGrid frames =
                known.at(view.cells(), view.art().cellsReaching(view.view().visible()), time);
        expectChange(known.nextChange());
        return frames;
    }

    private LayerPages pagesOf(Tilemap layer, LayerArt art) {
        LayerPages known = pages.get(layer);
        if (known != null && !known.adopt(art)) {
            dropPages(layer);
        }
        return pages.computeIfAbsent(layer, key -> new LayerPages(art));
    }

    private void dropPages(Tilemap layer) {
        Objects.requireNonNull(pages.remove(layer)).close();
    }

    @Override
    public void close() {
        pages.values().forEach(LayerPages::close);
        pages.clear();
        atlas.close();
        batch.close();
    }
}
