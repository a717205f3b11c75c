package org.tilewright.editing.paint;

import java.util.Map;
import java.util.Optional;
import org.tilewright.model.Tilemap;
import org.tilewright.model.tree.LayerContent;

/**
 * What a gesture would do if it ended now.
 *
 * @param contents the layers that it would change, and to what
 * @param marked the cells to point out
 * @param selection the selection that it would leave, if it changes that
 */
public record Preview(
        Map<Tilemap, LayerContent> contents, CellSet marked, boolean erasing, Optional<CellSet> selection) {
    public static final Preview NONE = new Preview(Map.of(), new CellSet(), false, Optional.empty());
}
