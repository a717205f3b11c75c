package org.tilewright.format.tiled.export;

import java.util.List;
import java.util.Optional;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.assets.Assets;
import org.tilewright.assets.NodeShapes;
import org.tilewright.assets.Pixels;
import org.tilewright.assets.Visual;
import org.tilewright.format.tiled.Attributes;
import org.tilewright.model.BlendMode;
import org.tilewright.model.Component;
import org.tilewright.model.GridShape;
import org.tilewright.model.Instance;
import org.tilewright.model.Label;
import org.tilewright.model.Marker;
import org.tilewright.model.MarkerShape;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Sprite;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.grid.Box;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.Points;
import org.tilewright.model.values.Rgba;

/** Writes nodes as Tiled's objects. */
final class ObjectWriter {
    private final Output output;
    private final MapFrame frame;
    private final Tilesets tilesets;

    ObjectWriter(Output output, MapFrame frame, Tilesets tilesets) {
        this.output = output;
        this.frame = frame;
        this.tilesets = tilesets;
    }

    static boolean isShape(Component component) {
        return component instanceof Sprite || component instanceof Marker || component instanceof Label;
    }

    /** @param lineage the node and its ancestors below the object layer, whose looks the object must carry itself */
    void write(Element layer, Placement placed, List<Node> lineage) {
        Node node = placed.node();
        Element object = output.addObject(layer).with("name", node.getName());
        output.standsFor(node);
        output.tags(
                object,
                "type",
                node.getTags().stream()
                        .filter(tag -> !tag.equals(layer.attributes().get("name")))
                        .toList());
        output.properties(object, node.getProperties());
        Nodes.component(node, Instance.class)
                .map(Instance::getScene)
                .ifPresent(scene -> output.property(object, "scene", "string", scene.path()));
        object.with("visible", lineage.stream().allMatch(Node::isVisible), true)
                .with("opacity", lineage.stream().mapToDouble(Node::getOpacity).reduce(1, (a, b) -> a * b), 1.0);
        Optional<Sprite> sprite = Nodes.component(node, Sprite.class);
        Optional<Label> label = Nodes.component(node, Label.class);
        if (sprite.isPresent()) {
            sprite(object, placed, sprite.get());
            if (lineage.stream()
                    .anyMatch(each -> !each.getTint().equals(Rgba.WHITE) || each.getBlend() != BlendMode.NORMAL)) {
                output.omit("the tints and blend modes of single sprites");
            }
        } else if (label.isPresent()) {
            label(object, placed, label.get());
        } else {
            marker(
                    object,
                    frame.toGrid(placed.toWorld()),
                    Nodes.component(node, Marker.class).orElseGet(ModelFactory.eINSTANCE::createMarker));
        }
    }

    /** From a picture's pixels, with y down, to grid space. */
    Matrix3x2d artToGrid(Placement placed, Visual visual) {
        Box box = visual.box();
        return frame.toGrid(placed.toWorld())
                .translate(visual.flipX() ? box.maxX() : box.minX(), visual.flipY() ? box.minY() : box.maxY())
                .scale(
                        (visual.flipX() ? -1 : 1)
                                * box.width()
                                / visual.pixels().width(),
                        (visual.flipY() ? 1 : -1)
                                * box.height()
                                / visual.pixels().height());
    }

    private void sprite(Element object, Placement placed, Sprite sprite) {
        Assets assets = output.assets();
        Visual visual = assets.visuals().of(sprite, 0).orElseThrow();
        Optional<SheetRef> ref = Optional.ofNullable(sprite.getTileset())
                .map(path -> new SheetRef(path, sprite.getSheet()))
                .filter(sheet -> assets.art(sheet).has(sprite.getTile()));
        if (ref.isPresent()) {
            Tilesets.Written tileset = tilesets.of(
                    assets.art(ref.get()),
                    assets.sheet(ref.get()),
                    GridGeometry.of(frame.space().grid()));
            showTile(object, tileset, sprite.getTile(), visual.pixels(), artToGrid(placed, visual));
        } else {
            showPicture(object, placed.node().getName(), visual.pixels(), artToGrid(placed, visual));
        }
        if (!sprite.getAnimations().isEmpty()) {
            output.omit("the animations of sprites, which show their first frames");
        }
    }

    void showPicture(Element object, String name, Pixels pixels, Matrix3x2dc artToGrid) {
        place(object, tilesets.picture(name, pixels), pixels, CellPoint.ORIGIN, artToGrid);
    }

    void showTile(Element object, Tilesets.Written tileset, int address, Pixels pixels, Matrix3x2dc artToGrid) {
        place(object, tileset.gid(address), pixels, tileset.offset(), artToGrid);
    }

    private void place(Element object, int gid, Pixels pixels, CellPoint offset, Matrix3x2dc artToGrid) {
        boolean mirrored = artToGrid.determinant() < 0;
        Matrix3x2d upright = new Matrix3x2d(artToGrid)
                .translate(mirrored ? pixels.width() : 0, 0)
                .scale(mirrored ? -1 : 1, 1);
        double foot = frame.space().grid().getShape() == GridShape.ISOMETRIC ? pixels.width() / 2.0 : 0;
        object.with("gid", Integer.toUnsignedLong(mirrored ? gid | Integer.MIN_VALUE : gid));
        box(
                object,
                upright,
                new Vector2d(foot - offset.x(), pixels.height() - offset.y()),
                pixels.width(),
                pixels.height());
    }

    /** Gives an object the place of one point of a box, and the size and turn that the box has in grid space. */
    private void box(Element object, Matrix3x2dc toGrid, Vector2d anchor, double width, double height) {
        Vector2d place = frame.toPixels(toGrid.transformPosition(anchor));
        object.with("x", place.x)
                .with("y", place.y)
                .with("width", width * Math.hypot(toGrid.m00(), toGrid.m01()))
                .with("height", height * Math.hypot(toGrid.m10(), toGrid.m11()))
                .with("rotation", Math.toDegrees(Math.atan2(toGrid.m01(), toGrid.m00())), 0.0);
    }

    private void label(Element object, Placement placed, Label label) {
        Visual visual = output.assets().visuals().of(label, 0).orElseThrow();
        Matrix3x2d toGrid = artToGrid(placed, visual);
        int width = Math.max(label.getWrapWidth(), visual.pixels().width());
        int left = (visual.pixels().width() - width) * label.getAlign().getValue() / 2;
        box(object, toGrid, new Vector2d(left, 0), width, visual.pixels().height());
        object.add("text")
                .with("pixelsize", Math.max(1, Math.round(label.getSize() * Math.hypot(toGrid.m10, toGrid.m11))))
                .with("color", Attributes.format(placed.node().getTint()))
                .with("fontfamily", label.getFamily(), "")
                .with("wrap", label.getWrapWidth() > 0, false)
                .with("bold", label.isBold(), false)
                .with("italic", label.isItalic(), false)
                .with("underline", label.isUnderline(), false)
                .with("strikeout", label.isStrikeout(), false)
                .with("halign", label.isJustify() ? "justify" : label.getAlign().getLiteral(), "left")
                .holding(label.getText());
        if (label.getFont() != null) {
            output.omit("the font files of text");
        }
    }

    private void marker(Element object, Matrix3x2d toGrid, Marker marker) {
        MarkerShape shape = marker.getShape();
        if ((shape == MarkerShape.RECTANGLE || shape == MarkerShape.ELLIPSE)
                && !frame.space().isSkewed()) {
            // Both are the same mirrored, so the box is made to run right and down.
            toGrid.scale(1, toGrid.determinant() < 0 ? -1 : 1);
            box(
                    object,
                    toGrid,
                    new Vector2d(marker.getWidth(), marker.getHeight()).div(-2),
                    marker.getWidth(),
                    marker.getHeight());
            if (shape == MarkerShape.ELLIPSE) {
                object.add("ellipse");
            }
            return;
        }
        Vector2d place = frame.toPixels(new Vector2d(toGrid.m20, toGrid.m21));
        object.with("x", place.x).with("y", place.y);
        if (shape == MarkerShape.POINT) {
            object.add("point");
        } else {
            object.add(shape == MarkerShape.POLYLINE ? "polyline" : "polygon")
                    .with(
                            "points",
                            new Points(NodeShapes.outline(marker).stream()
                                    .map(point -> frame.toPixels(toGrid.transformPosition(point, new Vector2d()))
                                            .sub(place))
                                    .<Vector2dc>map(point -> new Vector2d(Element.tidy(point.x), Element.tidy(point.y)))
                                    .toList()));
        }
    }
}
