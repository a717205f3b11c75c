package org.tilewright.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tilewright.model.DrawOrder;
import org.tilewright.model.LayerKind;
import org.tilewright.model.Node;
import org.tilewright.model.Sprite;
import org.tilewright.model.Tilemap;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;

/** Some components that are drawn as one: in this order, or sorted by Y. */
record Run(List<Drawable> drawables, boolean sorted) {
    /** Groups drawables that are in order from back to front. */
    static List<Run> of(List<Drawable> all) {
        List<Run> runs = new ArrayList<>();
        // The run of the latest automatic wall under each node, which takes in the sprites and walls in front of it.
        Map<Node, Run> walls = new HashMap<>();
        Placement lastSorter = null;
        for (Drawable drawable : all) {
            Placement sorter = drawable.placed().sorter();
            Node node = drawable.placed().node();
            boolean wall = isAutomaticWall(drawable);
            Optional<Run> joined = sorter != null
                    ? sorter == lastSorter ? Optional.of(runs.getLast()) : Optional.empty()
                    : walls.isEmpty() || !wall && !(drawable.component() instanceof Sprite)
                            ? Optional.empty()
                            : Nodes.lineage(node).stream()
                                    .filter(walls::containsKey)
                                    .findFirst()
                                    .map(walls::get);
            boolean sorted = sorter != null || wall;
            if (joined.isEmpty() && (sorted || runs.isEmpty() || runs.getLast().sorted)) {
                runs.add(new Run(new ArrayList<>(), sorted));
            }
            Run run = joined.isPresent() ? joined.get() : runs.getLast();
            run.drawables.add(drawable);
            if (wall && sorter == null) {
                walls.put(Nodes.parent(node).orElse(node), run);
            }
            lastSorter = sorter;
        }
        return runs;
    }

    private static boolean isAutomaticWall(Drawable drawable) {
        return !drawable.isPlainSprite()
                && drawable.component() instanceof Tilemap layer
                && layer.getKind() == LayerKind.WALL
                && layer.getDrawOrder() == DrawOrder.AUTOMATIC;
    }
}
