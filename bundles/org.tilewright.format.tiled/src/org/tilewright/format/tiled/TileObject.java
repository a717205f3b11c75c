package org.tilewright.format.tiled;

import org.joml.Vector2d;
import org.tilewright.format.ImportedNodes;
import org.tilewright.model.FillMode;
import org.tilewright.model.GridShape;
import org.tilewright.model.MarkerShape;
import org.tilewright.model.Node;
import org.tilewright.model.Sheet;
import org.tilewright.model.Sprite;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.tree.TileSource;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlElement;

/** Places an object that shows a tile. It stands upright on the screen, whatever the map's orientation. */
record TileObject(XmlElement object, TileTable.Found tile, MapSpace space) {
    /** @param shown whether the node draws the tile, or only marks its box for a prefab */
    void place(Node node, ImportedNodes nodes, boolean shown) throws ProblemException {
        Sheet sheet = tile.tileset().sheet();
        TileSource art = tile.tileset().sizes().get(tile.address());
        Vector2d natural = art == null
                ? new Vector2d(space.grid().getCellWidth(), space.grid().getCellHeight())
                : new Vector2d(art.width(), art.height());
        Vector2d size = new Vector2d(side("width", natural.x), side("height", natural.y));
        Vector2d scale = size.div(natural, new Vector2d());
        if (sheet.getFillMode() == FillMode.KEEP_ASPECT) {
            scale.set(Math.min(scale.x, scale.y));
        }
        int flags = Attributes.gid(object) >>> TileTable.FLAG_SHIFT;
        int circle = space.turnsInCircle();
        Orientation orientation = TileTable.orientation(flags, circle);
        Vector2d way = new Vector2d(0.5)
                .sub(anchor())
                .mul(size)
                .add(sheet.getOffsetX() * scale.x, sheet.getOffsetY() * scale.y);
        if (circle == 4 && orientation.turns() % 2 == 1) {
            // A tile on its side still stands on the box's bottom-left corner.
            way.add((size.y - size.x) / 2, (size.y - size.x) / 2);
        }
        double degrees = Attributes.pixels(object, "rotation");
        Vector2d centre = ObjectShape.turned(way, degrees).add(space.place(object));
        nodes.move(node, centre.x, centre.y);
        node.setRotation(0 - degrees);
        if (!shown) {
            nodes.mark(node, MarkerShape.RECTANGLE, size.x, size.y);
            return;
        }
        // Half a turn is both flips, which leaves the node's own rotation as the object states it.
        boolean halfTurn = orientation.turns() >= circle / 2;
        Sprite sprite = ImportedNodes.showTile(node, tile.tileset().ref(), tile.address());
        sprite.setFlipX(orientation.mirrored() != halfTurn);
        sprite.setFlipY(halfTurn);
        node.setRotation(0 - degrees - orientation.turns() % (circle / 2) * 360.0 / circle);
        node.setScaleX(scale.x);
        node.setScaleY(scale.y);
    }

    private double side(String key, double natural) throws ProblemException {
        double stated = Math.abs(Attributes.pixels(object, key));
        return stated == 0 ? natural : stated;
    }

    /** The point of the box that the object's place is, from its top-left corner, as shares of its size. */
    private Vector2d anchor() {
        String stated = tile.tileset().source().attribute("objectalignment", "unspecified");
        String where = !stated.equals("unspecified")
                ? stated
                : space.grid().getShape() == GridShape.ISOMETRIC ? "bottom" : "bottomleft";
        return new Vector2d(
                where.endsWith("left") ? 0 : where.endsWith("right") ? 1 : 0.5,
                where.startsWith("top") ? 0 : where.startsWith("bottom") ? 1 : 0.5);
    }
}
