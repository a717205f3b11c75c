package org.tilewright.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Vector4f;
import org.lwjgl.opengl.GL11;
import org.tilewright.assets.Assets;
import org.tilewright.assets.LayerArt;
import org.tilewright.assets.Pixels;
import org.tilewright.model.Component;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.grid.LayerSpace;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.values.Rgba;
import org.tilewright.render.gl.Atlas;
import org.tilewright.render.gl.QuadBatch;
import org.tilewright.render.tiles.LayerPages;
import org.tilewright.render.tiles.TileQuads;

/** Draws scenes. It owns GPU data of one context, which must be current for every call, closing included. */
public final class SceneRenderer implements AutoCloseable {
    /**
     * Reduced cells narrower than this on screen are not sorted with anything: there are too many, and none shows it.
     */
    private static final double NARROWEST_SORTED_CELL = 10;

    private final Assets assets;
    private final QuadBatch batch = new QuadBatch();
    private final Atlas atlas = new Atlas();
    private final VisualPainter visuals;
    private final Map<Tilemap, LayerPages> pages = new HashMap<>();

    public SceneRenderer(Assets assets) {
        this.assets = assets;
        visuals = new VisualPainter(assets.visuals(), batch, atlas);
    }

    /** Starts a frame, and returns what draws guides under and over the scene. */
    public Overlay begin(Viewport viewport, Rgba ground) {
        atlas.trim();
        batch.begin(viewport);
        Rgba clear = Rgba.ofArgb(Pixels.premultiply(ground.argb()));
        GL11.glClearColor(clear.red() / 255f, clear.green() / 255f, clear.blue() / 255f, clear.alpha() / 255f);
        GL11.glClear(GL11.GL_COLOR_BUFFER_BIT);
        return new Overlay(batch, atlas, viewport);
    }

    /** Draws a node and its descendants, in the frame that was begun. */
    public void draw(Node root, Viewport viewport, DrawOptions options) {
        List<Drawable> all = new ArrayList<>();
        for (Placement placed : Placement.backToFront(root)) {
            for (Component component : placed.node().getComponents()) {
                Vector4f color = new Vector4f(placed.color());
                color.w *= (float) options.opacity().applyAsDouble(component);
                if (placed.shown() && color.w > 0) {
                    all.add(new Drawable(component, placed, color));
                }
            }
        }
        for (int from = 0; from < all.size(); ) {
            Placement sorter = all.get(from).placed().sorter();
            int to = from + 1;
            while (sorter != null && to < all.size() && all.get(to).placed().sorter() == sorter) {
                to++;
            }
            drawTogether(all.subList(from, to), sorter != null, viewport, options);
            from = to;
        }
        batch.flush();
        Set<Component> present =
                all.stream().map(Drawable::component).filter(pages::containsKey).collect(Collectors.toSet());
        List.copyOf(pages.keySet()).stream()
                .filter(layer -> !present.contains(layer))
                .forEach(this::dropPages);
    }

    /** Draws whatever is still gathered. Call it before the frame is shown or read. */
    public void end() {
        batch.flush();
    }

    private void drawTogether(List<Drawable> drawables, boolean sorted, Viewport viewport, DrawOptions options) {
        SortedGroup group = new SortedGroup(batch);
        for (Drawable drawable : drawables) {
            if (!(drawable.component() instanceof Tilemap layer)) {
                group.add(drawable.placed().toWorld().m21(), () -> visuals.draw(drawable, viewport, options));
                continue;
            }
            LayerContent content = options.contentOf(layer);
            LayerArt art = assets.art(layer, content.slots());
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
            boolean far = LayerPages.serve(art, view.view());
            if (sorted && (!far || view.cellPixels() >= NARROWEST_SORTED_CELL)) {
                group.addCells(view, atlas);
            } else if (far) {
                pagesOf(layer, art).draw(batch, content.cells(), view.view(), drawable.color());
            } else {
                double scale = view.view().pixelsPerUnit();
                view.use(batch, scale);
                new TileQuads(batch, atlas, art, scale)
                        .draw(content.cells(), view.view().visible());
            }
        }
        group.draw();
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
