package org.tilewright.render;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.assets.Assets;
import org.tilewright.assets.ShadowEdges;
import org.tilewright.model.Light;
import org.tilewright.model.Shadows;
import org.tilewright.model.Tilemap;
import org.tilewright.model.grid.Box;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.LayerSpace;
import org.tilewright.model.values.Rgba;
import org.tilewright.render.gl.LightPass;
import org.tilewright.render.gl.QuadBatch;

/** Works out the light that reaches each pixel of a frame. Nothing is made until a lit material is drawn. */
final class Lighting implements AutoCloseable {
    /** The game's picture and a few targets each keep a map of their own size. */
    private static final int MOST_MAPS = 4;

    private final Assets assets;
    private final QuadBatch batch;
    private final LinkedHashMap<List<Integer>, Offscreen> maps = new LinkedHashMap<>();
    private @Nullable LightPass pass;

    Lighting(Assets assets, QuadBatch batch) {
        this.assets = assets;
        this.batch = batch;
    }

    /** Gives the batch the light map of some drawables, and leaves the viewport as its target. */
    void shine(List<Drawable> all, Rgba ambient, Viewport viewport, DrawOptions options) {
        LightPass lights = Objects.requireNonNullElseGet(pass, () -> new LightPass(batch));
        pass = lights;
        Offscreen map = mapFor(viewport);
        batch.begin(map.through(viewport.worldToClip()));
        lights.clear(Colors.of(ambient));
        List<Drawable> layers = all.stream()
                .filter(each -> each.component() instanceof Tilemap layer && layer.getShadows() != Shadows.NONE)
                .toList();
        for (Drawable drawable : all) {
            if (drawable.component() instanceof Light light) {
                Matrix3x2d toWorld = new Matrix3x2d(drawable.placed().toWorld()).scale(light.getRadius());
                Projection view = viewport.project(toWorld, drawable.placed().z());
                Box seen = view.visible().intersection(new Box(-1, -1, 1, 1));
                if (!seen.isEmpty()) {
                    // Only what lies between the light and the part that is in view can shade that.
                    Box between = seen.union(new Box(-1e-3, -1e-3, 1e-3, 1e-3));
                    lights.add(
                            view,
                            Colors.of(light.getColor()).mul(drawable.color()).mul(1, 1, 1, (float)
                                    light.getIntensity()),
                            light.getSpread(),
                            !light.isShadows()
                                    ? List.of()
                                    : layers.stream()
                                            .flatMap(layer -> shadows(layer, toWorld, between, options).stream())
                                            .toList());
                }
            }
        }
        batch.begin(viewport);
        batch.light(map.texture());
    }

    /** Shadows start where the light leaves a shape, so a wall is itself lit. They are in the light's own plane. */
    private List<List<Vector2dc>> shadows(Drawable drawable, Matrix3x2dc lightToWorld, Box area, DrawOptions options) {
        Tilemap layer = (Tilemap) drawable.component();
        LayerSpace space = LayerSpace.of(
                layer, GridGeometry.of(assets.grid(layer)), drawable.placed().toWorld());
        Matrix3x2d toGrid = space.gridToWorld().invert(new Matrix3x2d()).mul(lightToWorld);
        Matrix3x2d toLight = toGrid.invert(new Matrix3x2d());
        List<List<Vector2dc>> quads = new ArrayList<>();
        if (!toLight.isFinite()) {
            return quads;
        }
        Vector2d source = toGrid.transformPosition(new Vector2d());
        for (ShadowEdges.Edge edge :
                ShadowEdges.in(area.transformed(toGrid), layer, options.contentOf(layer, assets), assets)) {
            if (edge.facesAwayFrom(source)) {
                Vector2d from = toLight.transformPosition(edge.from(), new Vector2d());
                Vector2d to = toLight.transformPosition(edge.to(), new Vector2d());
                // Split where it halves the angle, so that neither far side cuts into the light's circle.
                Vector2d middle = from.lerp(to, from.length() / (from.length() + to.length()), new Vector2d());
                quads.add(List.of(from, middle, beyond(middle), beyond(from)));
                quads.add(List.of(middle, to, beyond(to), beyond(middle)));
            }
        }
        return quads;
    }

    private static Vector2dc beyond(Vector2dc point) {
        return point.mul(1 + 2 / Math.max(point.length(), 1e-12), new Vector2d());
    }

    private Offscreen mapFor(Viewport viewport) {
        List<Integer> size = List.of(viewport.width(), viewport.height());
        Offscreen map = maps.computeIfAbsent(size, key -> new Offscreen(viewport.width(), viewport.height()));
        maps.putLast(size, map);
        if (maps.size() > MOST_MAPS) {
            Objects.requireNonNull(maps.pollFirstEntry()).getValue().close();
        }
        return map;
    }

    @Override
    public void close() {
        maps.values().forEach(Offscreen::close);
        if (pass != null) {
            pass.close();
        }
    }
}
