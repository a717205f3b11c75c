package org.tilewright.render;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.joml.Vector4f;
import org.joml.Vector4fc;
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
    private final Assets assets;
    private final QuadBatch batch = new QuadBatch();
    private final Atlas atlas = new Atlas();
    private final Map<Tilemap, LayerPages> pages = new HashMap<>();

    public SceneRenderer(Assets assets) {
        this.assets = assets;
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
        Set<Tilemap> present = new HashSet<>();
        for (Placement placed : Placement.backToFront(root)) {
            Vector4f color = new Vector4f(placed.color());
            color.w *= (float) options.opacity().applyAsDouble(placed.node());
            for (Component component : placed.node().getComponents()) {
                if (component instanceof Tilemap layer && placed.shown() && color.w > 0) {
                    present.add(layer);
                    drawLayer(layer, placed, options.contentOf(layer), viewport, color);
                }
            }
        }
        batch.flush();
        List.copyOf(pages.keySet()).stream()
                .filter(layer -> !present.contains(layer))
                .forEach(this::dropPages);
    }

    /** Draws whatever is still gathered. Call it before the frame is shown or read. */
    public void end() {
        batch.flush();
    }

    private void drawLayer(Tilemap layer, Placement placed, LayerContent content, Viewport viewport, Vector4fc color) {
        LayerArt art = assets.art(layer, content.slots());
        Projection view = viewport.project(
                LayerSpace.of(layer, art.geometry(), placed.toWorld()).gridToWorld(), placed.z());
        if (view.visible().isEmpty()) {
            return;
        }
        if (LayerPages.serve(art, view)) {
            LayerPages known = pages.get(layer);
            if (known != null && !known.art().equals(art)) {
                dropPages(layer);
            }
            pages.computeIfAbsent(layer, key -> new LayerPages(art)).draw(batch, content.cells(), view, color);
        } else {
            batch.use(view, color, false);
            new TileQuads(batch, atlas, art).draw(content.cells(), view.visible());
        }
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
