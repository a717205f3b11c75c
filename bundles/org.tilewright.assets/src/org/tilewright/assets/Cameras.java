package org.tilewright.assets;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.tilewright.model.Camera;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Project;
import org.tilewright.model.ScreenLayer;
import org.tilewright.model.Sprite;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;

/** Finds a scene's cameras and screen layers, and says what they show. */
public final class Cameras {
    /** The units that a scene with neither a camera nor tiles shows from top to bottom. */
    private static final double EMPTY_HEIGHT = 12;

    private Cameras() {}

    /** A subtree's cameras in tree order, with those of its instances. */
    public static List<Camera> all(Node root) {
        List<Camera> found = new ArrayList<>();
        collect(root, found);
        return found;
    }

    private static void collect(Node node, List<Camera> found) {
        Nodes.component(node, Camera.class).ifPresent(found::add);
        Nodes.children(node).forEach(child -> collect(child, found));
    }

    /** The one that the game is seen through. */
    public static Optional<Camera> active(Node root) {
        return all(root).stream()
                .filter(camera -> camera.isActive() && camera.getTarget().isEmpty())
                .findFirst();
    }

    /** The one whose picture a sprite shows. */
    public static Optional<Camera> shownBy(Sprite sprite) {
        return sprite.getTarget().isEmpty()
                ? Optional.empty()
                : all(Nodes.lineage(Nodes.of(sprite)).getLast()).stream()
                        .filter(camera -> camera.getTarget().equals(sprite.getTarget()))
                        .findFirst();
    }

    /** The size in pixels of what a camera draws: its target's, or else the game's. */
    public static CellRect pictureOf(Camera camera, Assets assets) {
        return camera.getTarget().isEmpty()
                ? picture(assets)
                : new CellRect(0, 0, camera.getWidth(), camera.getHeight());
    }

    /** The size of the game's picture, in pixels. */
    public static CellRect picture(Assets assets) {
        Project settings = assets.settings().orElseGet(ModelFactory.eINSTANCE::createProject);
        return new CellRect(0, 0, settings.getWidth(), settings.getHeight());
    }

    /** The view of a scene that has no camera: all of its tile layers. */
    public static CameraView overview(Node root, Assets assets) {
        Box all = Placement.inTreeOrder(root).stream()
                .filter(placed -> Nodes.component(placed.node(), Tilemap.class).isPresent()
                        && screenOf(placed.node()).isEmpty())
                .map(placed -> NodeShapes.box(placed.node(), assets).transformed(placed.toWorld()))
                .reduce(Box.NONE, Box::union);
        CellRect picture = picture(assets);
        return all.isEmpty()
                ? new CameraView(new Vector2d(), EMPTY_HEIGHT)
                : new CameraView(
                        new Vector2d(all.minX() + all.maxX(), all.minY() + all.maxY()).div(2),
                        Math.max(all.height(), all.width() * picture.height() / picture.width()));
    }

    /** The outermost screen layer that a node is on, which may be the node itself. */
    public static Optional<Node> screenOf(Node node) {
        Optional<Node> found = Optional.empty();
        for (Optional<Node> at = Optional.of(node); at.isPresent(); at = Nodes.parent(at.get())) {
            found = Nodes.component(at.get(), ScreenLayer.class).isPresent() ? at : found;
        }
        return found;
    }

    /** From the world to the pixels of the game's picture, for all that is on a screen layer. */
    public static Matrix3x2d screenToPicture(Node screen) {
        double scale = Nodes.pixelsPerUnit(screen);
        return new Matrix3x2d()
                .scaling(scale, -scale)
                .mul(Placement.of(screen).toWorld().invert(new Matrix3x2d()));
    }
}
