package org.tilewright.format.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.format.ImportedNodes;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.Grid;
import org.tilewright.model.GridShape;
import org.tilewright.model.MarkerShape;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Tile;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.TileSource;
import org.tilewright.model.tree.TypedProperties;
import org.tilewright.model.values.Points;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlElement;

/** Reads the objects of Tiled's collision editor as a tile's collision. */
final class TileShapes {
    private final TiledFiles files;
    private final ReadTileset from;
    private final TiledProperties properties;
    private final MapSpace space;

    TileShapes(TiledFiles files, ReadTileset from, TiledProperties properties) throws ProblemException {
        this.files = files;
        this.from = from;
        this.properties = properties;
        space = MapSpace.of(
                TilesetReader.isometricGrid(from.source()).orElseGet(ModelFactory.eINSTANCE::createGrid), 1);
    }

    void read(XmlElement element, Tile tile) throws ProblemException {
        TileSource art = from.sizes().get(tile.getAddress());
        // An isometric tileset's shapes are drawn on the diamond at the foot of the art.
        double down = space.isSkewed() ? art.height() - space.grid().getCellHeight() : 0;
        List<List<Vector2dc>> outlines = new ArrayList<>();
        boolean upright = true;
        for (XmlElement object : element.child("objectgroup")
                .map(group -> group.children("object"))
                .orElse(List.of())) {
            ObjectShape shape = ObjectShape.of(object, space);
            upright &= shape.kind() == MarkerShape.RECTANGLE && shape.degrees() % 90 == 0;
            List<Vector2dc> outline = shape.outline(down);
            if (shape.kind() == MarkerShape.POINT) {
                files.omit(object, "points among tiles' collision shapes");
            } else if (shape.kind() == MarkerShape.POLYLINE || outline.size() < 3) {
                IntStream.range(1, outline.size())
                        .filter(i -> !outline.get(i).equals(outline.get(i - 1)))
                        .forEach(i -> outlines.add(strip(outline.get(i - 1), outline.get(i))));
            } else {
                outlines.add(outline);
            }
            // A tile has one role, so what its shapes say goes to it, unless it says otherwise.
            ImportedNodes.tag(tile.getTags(), TiledProperties.classOf(object));
            properties.of(object).stream()
                    .filter(each -> TypedProperties.text(tile.getProperties(), each.getName())
                            .isEmpty())
                    .forEach(tile.getProperties()::add);
        }
        Box whole = new Box(0, 0, art.width(), art.height());
        Box box = outlines.size() == 1 && upright ? Box.around(outlines.getFirst()) : Box.NONE;
        if (!box.isEmpty() && whole.union(box).equals(whole)) {
            setRectangle(tile, box, whole);
        } else if (!outlines.isEmpty()) {
            tile.setCollision(CollisionShape.OUTLINES);
            outlines.stream().map(Points::new).distinct().forEach(tile.getOutlines()::add);
        }
    }

    private void setRectangle(Tile tile, Box box, Box whole) {
        Grid grid = from.tileset().getGrid();
        if (box.equals(whole)
                && grid.getShape() == GridShape.SQUARE
                && whole.equals(new Box(0, 0, grid.getCellWidth(), grid.getCellHeight()))
                && from.sheet().getOffsetX() == 0
                && from.sheet().getOffsetY() == 0) {
            tile.setCollision(CollisionShape.FULL);
            return;
        }
        tile.setCollision(CollisionShape.RECTANGLE);
        tile.setRectX(box.minX() / whole.width());
        tile.setRectY(box.minY() / whole.height());
        tile.setRectWidth(box.width() / whole.width());
        tile.setRectHeight(box.height() / whole.height());
    }

    /** A line as a polygon one pixel thick, which hangs under it so that its top is the line. */
    private static List<Vector2dc> strip(Vector2dc a, Vector2dc b) {
        Vector2d thick = Math.abs(a.x() - b.x()) >= Math.abs(a.y() - b.y()) ? new Vector2d(0, 1) : new Vector2d(1, 0);
        return List.of(a, b, b.add(thick, new Vector2d()), a.add(thick, new Vector2d()));
    }
}
