package org.tilewright.assets;

import java.awt.geom.Path2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Tile;
import org.tilewright.model.Tilemap;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.Points;
import org.tilewright.tiles.collision.Outline;

/** Gives each test a layer of 16-pixel cells, and two sheets to give shapes to. */
abstract class Colliding {
    @TempDir
    Path folder;

    Assets assets;
    Tilemap layer;
    Tileset tileset;
    private List<SheetRef> sheets;

    @BeforeEach
    void makeProject() throws IOException {
        TestProject project = new TestProject(folder);
        sheets = List.of(
                project.addTileset("art", TileSheet.clashing(16, 16, 2)),
                project.addTileset("more", TileSheet.clashing(16, 16, 2)));
        assets = new Assets(project.files());
        tileset = assets.tileset(sheets.getFirst().tileset()).orElseThrow();
        layer = Nodes.component(TestProject.layer("Ground", sheets.getFirst(), CellGrid.EMPTY), Tilemap.class)
                .orElseThrow();
        layer.getSlots().add(sheets.getLast().toSlot());
    }

    /** Gives the next tile of a slot's sheet a shape, and returns its cell. */
    int tile(int slot, CollisionShape shape, Consumer<Tile> more) {
        List<Tile> tiles = assets.sheet(sheets.get(slot - 1)).orElseThrow().getTiles();
        Tile tile = ModelFactory.eINSTANCE.createTile();
        tile.setAddress(tiles.size());
        tile.setCollision(shape);
        more.accept(tile);
        tiles.add(tile);
        assets.forget(sheets.get(slot - 1).tileset());
        return Cell.of(slot, tile.getAddress());
    }

    int tile(CollisionShape shape) {
        return tile(1, shape, tile -> {});
    }

    int full(Consumer<Tile> more) {
        return tile(1, CollisionShape.FULL, more);
    }

    int drawn(String... outlines) {
        return tile(
                1,
                CollisionShape.OUTLINES,
                tile -> Stream.of(outlines).map(Points::parse).forEach(tile.getOutlines()::add));
    }

    void fill(int x, int y, int width, int height, int cell) {
        layer.setCells(layer.getCells()
                .edit()
                .fill(new CellRect(x, y, width, height), cell)
                .toGrid());
    }

    List<Outline> outlines() {
        return Outline.join(assets.colliders(layer).all());
    }

    /** Each outline's points, starting from its least, to a thousandth of a pixel. */
    List<String> shapes() {
        return outlines().stream()
                .map(outline -> {
                    List<Vector2dc> points = new ArrayList<>();
                    outline.points()
                            .forEach(point -> points.add(
                                    point.mul(1000, new Vector2d()).round().div(1000)));
                    Vector2dc least = Collections.min(
                            points, Comparator.comparingDouble(Vector2dc::y).thenComparingDouble(Vector2dc::x));
                    Collections.rotate(points, -points.indexOf(least));
                    return new Points(points).toString();
                })
                .sorted()
                .toList();
    }

    static Path2D pathOf(List<Vector2dc> points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points.getLast().x(), points.getLast().y());
        points.forEach(point -> path.lineTo(point.x(), point.y()));
        return path;
    }
}
