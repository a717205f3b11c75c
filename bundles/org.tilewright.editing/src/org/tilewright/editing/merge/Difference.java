package org.tilewright.editing.merge;

import java.util.Optional;
import org.tilewright.assets.Assets;
import org.tilewright.editing.nodes.Handles;
import org.tilewright.editing.paint.CellSet;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.Rgba;

/**
 * One way in which two versions of a document differ.
 *
 * @param before the node that it is about in the old version, if it is in a scene and the node is there
 * @param after the same in the new version
 * @param cells of that node's layer, or empty if it is not about cells
 */
public record Difference(Kind kind, String text, Optional<Node> before, Optional<Node> after, CellSet cells) {
    /** What happened, with the sign and the colour that show it. */
    public enum Kind {
        ADDED('+', 0xFF2ECC71),
        REMOVED('-', 0xFFFF4545),
        CHANGED('~', 0xFFFFC933);

        private final char sign;
        private final int argb;

        Kind(char sign, int argb) {
            this.sign = sign;
            this.argb = argb;
        }

        public Rgba color() {
            return Rgba.ofArgb(argb);
        }
    }

    /** The part of the world to point out for a node, or for some cells of its layer. It is never just a point. */
    public static Box areaOf(Node node, CellSet cells, Assets assets) {
        Box box = Nodes.component(node, Tilemap.class)
                .filter(layer -> !cells.isEmpty())
                .map(assets::space)
                .map(space -> space.geometry().boxAround(cells.bounds()).transformed(space.gridToWorld()))
                .orElseGet(() -> Handles.worldBox(node, assets));
        return box.width() == 0 || box.height() == 0 ? box.grown(0.5) : box;
    }

    @Override
    public String toString() {
        return kind.sign + " " + text;
    }
}
