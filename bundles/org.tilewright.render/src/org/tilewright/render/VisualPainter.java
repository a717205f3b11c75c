package org.tilewright.render;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import org.joml.Matrix3x2d;
import org.tilewright.assets.Pixels;
import org.tilewright.assets.Visual;
import org.tilewright.assets.Visuals;
import org.tilewright.model.RepeatingImage;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.render.gl.Atlas;
import org.tilewright.render.gl.Look;
import org.tilewright.render.gl.QuadBatch;
import org.tilewright.render.gl.Region;

/** Draws sprites, labels and repeating images. */
final class VisualPainter {
    /** A repeating image is gathered into a block of at least this many pixels on a side, so it takes few quads. */
    private static final int BLOCK_SIDE = 128;
    /** Past this many copies in view they are specks, and one colour is drawn. */
    private static final int MOST_COPIES = 20_000;

    private final Targets targets;
    private final QuadBatch batch;
    private final Atlas atlas;
    private final Map<Pixels, Map<List<Integer>, Pixels>> blocks = new WeakHashMap<>();

    VisualPainter(QuadBatch batch, Atlas atlas, Targets targets) {
        this.targets = targets;
        this.batch = batch;
        this.atlas = atlas;
    }

    /** Says whether anything was in view. */
    boolean draw(Pass pass, Drawable drawable, Visual visual) {
        Box box = visual.box();
        Placement placed = drawable.placed();
        boolean repeating = drawable.component() instanceof RepeatingImage;
        if (!repeating && !pass.viewport().mayShow(box.transformed(placed.toWorld()), placed.z())) {
            return false;
        }
        Projection view = pass.viewOf(drawable);
        Optional<Region> target = targets.shownBy(drawable.component());
        double scale = view.pixelsPerUnit()
                * (target.isPresent()
                        ? 1 / Nodes.pixelsPerUnit(placed.node())
                        : box.width() / visual.pixels().width());
        // What is flattened to a line has no scale.
        if (repeating ? view.visible().isEmpty() : !(scale > 0)) {
            return false;
        }
        Look look = pass.lookOf(drawable);
        batch.use(
                view,
                drawable.color(),
                Atlas.isReduced(scale) || Visuals.isSmooth(drawable.placed().node()),
                look);
        if (drawable.component() instanceof RepeatingImage image && (image.isRepeatX() || image.isRepeatY())) {
            Box limit = pass.options()
                    .repeatArea()
                    .transformed(drawable.placed().toWorld().invert(new Matrix3x2d()));
            repeat(visual, image, limit, view.visible(), scale, look.effect().isPresent());
        } else {
            batch.add(
                    target.isPresent() ? target.get() : atlas.regionOf(visual.pixels(), scale),
                    visual.flipX() ? box.maxX() : box.minX(),
                    visual.flipY() ? box.minY() : box.maxY(),
                    visual.flipX() ? box.minX() : box.maxX(),
                    visual.flipY() ? box.maxY() : box.minY(),
                    Orientation.UPRIGHT);
        }
        return true;
    }

    /** @param shaded whether a shader sees the copies, which it should one by one and whole */
    private void repeat(Visual visual, RepeatingImage image, Box limit, Box visible, double scale, boolean shaded) {
        Box one = visual.box();
        Box reach = limit.isEmpty() ? visible : limit;
        Box area = visible.intersection(new Box(
                image.isRepeatX() ? reach.minX() : one.minX(),
                image.isRepeatY() ? reach.minY() : one.minY(),
                image.isRepeatX() ? reach.maxX() : one.maxX(),
                image.isRepeatY() ? reach.maxY() : one.maxY()));
        if (area.isEmpty()) {
            return;
        }
        int across = image.isRepeatX() && !shaded
                ? Math.ceilDiv(BLOCK_SIDE, visual.pixels().width())
                : 1;
        int down = image.isRepeatY() && !shaded
                ? Math.ceilDiv(BLOCK_SIDE, visual.pixels().height())
                : 1;
        double width = one.width() * across;
        double height = one.height() * down;
        if ((area.width() / width + 1) * (area.height() / height + 1) > MOST_COPIES) {
            batch.add(atlas.regionOf(visual.pixels(), 0), area);
            return;
        }
        Region region = atlas.regionOf(block(visual.pixels(), across, down), scale);
        for (double row = Math.floor(-area.maxY() / height); row * height < -area.minY(); row++) {
            for (double column = Math.floor(area.minX() / width); column * width < area.maxX(); column++) {
                Box copy = new Box(column * width, -(row + 1) * height, (column + 1) * width, -row * height);
                Box part = shaded && limit.isEmpty() ? copy : copy.intersection(area);
                Box fraction = new Box(
                        (part.minX() - copy.minX()) / width,
                        (copy.maxY() - part.maxY()) / height,
                        (part.maxX() - copy.minX()) / width,
                        (copy.maxY() - part.minY()) / height);
                batch.add(
                        region.part(fraction), part.minX(), part.maxY(), part.maxX(), part.minY(), Orientation.UPRIGHT);
            }
        }
    }

    private Pixels block(Pixels image, int across, int down) {
        if (across * down == 1) {
            return image;
        }
        return blocks.computeIfAbsent(image, key -> new HashMap<>()).computeIfAbsent(List.of(across, down), key -> {
            int width = image.width() * across;
            int[] argb = new int[width * image.height() * down];
            Arrays.setAll(argb, i -> image.at(i % width % image.width(), i / width % image.height()));
            return new Pixels(width, image.height() * down, argb);
        });
    }
}
