package org.tilewright.editing.tilesets;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.assets.Pixels;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.Frame;
import org.tilewright.model.Tile;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Features;
import org.tilewright.model.values.Points;

/**
 * Edits polygons on a picture with the pointer: a click on an edge adds a point, a drag moves one, and the right button
 * removes one. Points are in the picture's pixels, with y down, and always lie on the corners of those.
 */
public final class OutlineEditor {
    private static final int LEAST_POINTS = 3;

    private final int width;
    private final int height;
    private final Consumer<List<Points>> commit;
    private List<Points> before;
    private List<Points> polygons;
    private Optional<Place> dragged = Optional.empty();

    /** A point of a polygon, or the edge that starts there. */
    public record Place(int polygon, int point) {}

    /** @param commit hears the polygons each time that a change is complete */
    public OutlineEditor(List<Points> polygons, int width, int height, Consumer<List<Points>> commit) {
        this.polygons = List.copyOf(polygons);
        before = this.polygons;
        this.width = width;
        this.height = height;
        this.commit = commit;
    }

    /** Edits the outlines, the occluders or the navigation shapes of some tiles, starting from the first one's. */
    public static OutlineEditor ofTiles(OpenProject project, TileSelection selection, EAttribute which) {
        TileEdits edits = new TileEdits(project);
        Tile first = edits.read(selection).getFirst();
        Pixels art =
                Objects.requireNonNull(project.assets().art(selection.sheet()).tile(first.getAddress()));
        return new OutlineEditor(
                Features.values(first, which).stream().map(Points.class::cast).toList(),
                art.width(),
                art.height(),
                polygons -> edits.setPolygons(selection, which, polygons));
    }

    /** Edits the collision outlines of an image's frame. */
    public static OutlineEditor ofFrame(OpenProject project, Frame frame) {
        return new OutlineEditor(
                frame.getOutlines(),
                frame.getWidth(),
                frame.getHeight(),
                polygons -> project.history()
                        .edit("Edit Outlines", () -> TileEdits.replace(frame.getOutlines(), polygons)));
    }

    /** As they are now, in the middle of a drag too. */
    public List<Points> polygons() {
        return polygons;
    }

    public Optional<Place> dragged() {
        return dragged;
    }

    /** The nearest point within a distance, in the picture's pixels. */
    public Optional<Place> pointAt(Vector2dc at, double reach) {
        return nearest(reach, place -> point(place, 0).distance(at));
    }

    /** The nearest edge within a distance. */
    public Optional<Place> edgeAt(Vector2dc at, double reach) {
        return nearest(
                reach,
                place -> Line2D.ptSegDist(
                        point(place, 0).x(),
                        point(place, 0).y(),
                        point(place, 1).x(),
                        point(place, 1).y(),
                        at.x(),
                        at.y()));
    }

    private Optional<Place> nearest(double reach, ToDoubleFunction<Place> distance) {
        return IntStream.range(0, polygons.size())
                .boxed()
                .flatMap(polygon -> IntStream.range(
                                0, polygons.get(polygon).list().size())
                        .mapToObj(point -> new Place(polygon, point)))
                .filter(place -> distance.applyAsDouble(place) <= reach)
                .min(Comparator.comparingDouble(distance));
    }

    private Vector2dc point(Place place, int further) {
        List<Vector2dc> points = polygons.get(place.polygon()).list();
        return points.get((place.point() + further) % points.size());
    }

    private Vector2dc snapped(Vector2dc at) {
        return new Vector2d(Math.clamp(Math.round(at.x()), 0, width), Math.clamp(Math.round(at.y()), 0, height));
    }

    /**
     * Takes hold of a point, or of a new one on an edge. With no polygons yet, it starts one round the whole picture.
     */
    public void press(Vector2dc at, double reach) {
        if (polygons.isEmpty()) {
            polygons = List.of(new Points(new Box(0, 0, width, height).corners()));
        }
        dragged = pointAt(at, reach);
        if (dragged.isEmpty()) {
            dragged = edgeAt(at, reach).map(edge -> new Place(edge.polygon(), edge.point() + 1));
            dragged.ifPresent(place -> change(place, points -> points.add(place.point(), snapped(at))));
        }
    }

    public void move(Vector2dc at) {
        dragged.ifPresent(place -> change(place, points -> points.set(place.point(), snapped(at))));
    }

    /** Ends a drag. A point that was dropped on the one beside it becomes that one. */
    public void release() {
        dragged.filter(place -> {
                    int count = polygons.get(place.polygon()).list().size();
                    return count > LEAST_POINTS
                            && (point(place, 0).equals(point(place, 1))
                                    || point(place, 0).equals(point(place, count - 1)));
                })
                .ifPresent(place -> change(place, points -> points.remove(place.point())));
        finish();
    }

    public void cancel() {
        dragged = Optional.empty();
        polygons = before;
    }

    /** Removes the point within reach. The whole polygon goes with one of its last three. */
    public void remove(Vector2dc at, double reach) {
        pointAt(at, reach).ifPresent(place -> change(place, points -> points.remove(place.point())));
        finish();
    }

    /** Adds a polygon over the middle of the picture, to drag into shape. */
    public void addPolygon() {
        Box middle = new Box(width / 4, height / 4, width - width / 4, height - height / 4);
        polygons = Stream.concat(polygons.stream(), Stream.of(new Points(middle.corners())))
                .toList();
        finish();
    }

    private void change(Place place, Consumer<List<Vector2dc>> change) {
        List<Points> all = new ArrayList<>(polygons);
        List<Vector2dc> points = new ArrayList<>(all.remove(place.polygon()).list());
        change.accept(points);
        all.add(place.polygon(), new Points(List.copyOf(points)));
        polygons = List.copyOf(all);
    }

    private void finish() {
        dragged = Optional.empty();
        polygons = polygons.stream()
                .filter(polygon -> polygon.list().size() >= LEAST_POINTS)
                .toList();
        if (!polygons.equals(before)) {
            before = polygons;
            commit.accept(polygons);
        }
    }
}
