package org.tilewright.runtime;

import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.assets.LayerArt;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.Tile;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.LayerSpace;
import org.tilewright.model.values.Points;
import org.tilewright.tiles.collision.Polygons;
import org.tilewright.tiles.paths.Ground;

/** What {@code tm:path} walks on: the walls, tags and navigation shapes of some layers, by the first one's cells. */
final class TileGround implements Ground {
    /** How far from a cell's side towards its middle a navigation shape must reach, to lead out there. */
    private static final double NEAR_SIDE = 0.45;

    private final List<Walked> layers;
    private final LayerSpace space;
    private final Map<String, Double> costs;
    private final boolean barriers;

    /** One chunk's costs, as the bits of floats. */
    private final int[] factors = new int[Chunk.AREA];

    /** @param shape the part of cell (0, 0) that can be walked on, if the tile says */
    private record Kind(double cost, Optional<Path2D> shape) {}

    private record Walked(LiveLayer layer, LayerArt art, LayerSpace space, boolean aligned, Map<Integer, Kind> kinds) {}

    /** @param costs by tag: a factor above 0, which is infinite for what is avoided */
    TileGround(List<LiveLayer> all, Map<String, Double> costs) {
        this.costs = costs;
        LayerSpace first = all.getFirst().space();
        space = first;
        layers = all.stream()
                .distinct()
                .map(it -> new Walked(it, it.art(), it.space(), it.space().equals(first), new HashMap<>()))
                .toList();
        barriers = all.stream().anyMatch(LiveLayer::hasNavigation);
    }

    @Override
    public double cost(int x, int y) {
        double cost = 1;
        for (Walked each : layers) {
            cost *= kind(each, new CellPoint(x, y)).cost;
        }
        return cost;
    }

    @Override
    public void costs(int chunkX, int chunkY, double[] into) {
        if (!layers.stream().allMatch(Walked::aligned)) {
            Ground.super.costs(chunkX, chunkY, into);
            return;
        }
        Arrays.fill(into, 1);
        for (Walked each : layers) {
            Chunk chunk = each.layer.layer.getCells().chunk(chunkX, chunkY);
            if (chunk != null) {
                chunk.read(factors, cell -> Float.floatToRawIntBits((float) kind(each, cell).cost));
                Ground.forEachOutside(
                        each.layer.layer.getBounds(), chunkX, chunkY, i -> factors[i] = Float.floatToRawIntBits(1));
                for (int i = 0; i < Chunk.AREA; i++) {
                    into[i] *= Float.intBitsToFloat(factors[i]);
                }
            }
        }
    }

    @Override
    public boolean isEven() {
        return costs.values().stream().allMatch(cost -> cost == 1 || cost.isInfinite());
    }

    @Override
    public double leastCost() {
        return Math.pow(costs.values().stream().reduce(1.0, (least, each) -> least * Math.min(1, each)), layers.size());
    }

    @Override
    public boolean hasBarriers() {
        return barriers;
    }

    @Override
    public boolean joins(CellPoint from, CellPoint to) {
        return layers.stream().allMatch(each -> leads(each, from, to) && leads(each, to, from));
    }

    private boolean leads(Walked layer, CellPoint from, CellPoint to) {
        GridGeometry grid = space.geometry();
        return !layer.aligned
                || kind(layer, from)
                        .shape
                        .map(shape -> {
                            Vector2d near = grid.centre(to.x(), to.y())
                                    .sub(grid.centre(from.x(), from.y()), new Vector2d())
                                    .mul(NEAR_SIDE)
                                    .add(grid.centre(0, 0));
                            return shape.contains(near.x, near.y);
                        })
                        .orElse(true);
    }

    private Kind kind(Walked each, CellPoint at) {
        int cell = each.aligned
                ? each.layer.cell(at)
                : each.space
                        .cellAt(space.centreOf(at.x(), at.y()))
                        .map(each.layer::cell)
                        .orElse(Cell.EMPTY);
        return kind(each, cell);
    }

    private Kind kind(Walked each, int cell) {
        Kind known = each.kinds.get(cell);
        return known != null ? known : each.kinds.computeIfAbsent(cell, it -> kindOf(each, cell));
    }

    private Kind kindOf(Walked each, int cell) {
        double cost = 1;
        for (String tag : each.layer.tags(cell)) {
            cost *= costs.getOrDefault(tag, 1.0);
        }
        List<Points> polygons =
                each.layer.settings(cell).<List<Points>>map(Tile::getNavigation).orElse(List.of());
        if (polygons.isEmpty() || !each.art.shows(cell)) {
            boolean wall = each.layer.collider(cell, CollisionRole.SOLID).isPresent();
            return new Kind(wall ? Double.POSITIVE_INFINITY : cost, Optional.empty());
        }
        Path2D shape = new Path2D.Double();
        for (Points polygon : polygons) {
            List<Vector2dc> points = Polygons.transformed(polygon.list(), each.art.artToCell(cell));
            shape.moveTo(points.getLast().x(), points.getLast().y());
            points.forEach(point -> shape.lineTo(point.x(), point.y()));
        }
        return new Kind(cost, Optional.of(shape));
    }
}
