package org.tilewright.ui.scene.sections;

import java.util.List;
import org.tilewright.model.Component;
import org.tilewright.model.ModelPackage.Literals;
import org.tilewright.model.Tilemap;
import org.tilewright.model.tree.Nodes;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Section;
import org.tilewright.ui.form.Tool;

/** A tile layer. Its bounds and grid are in the Tiles view. */
public final class LayerSection implements Section {
    @Override
    public void addTo(Rows rows, List<Component> alike, Studio studio) {
        Tilemap layer = (Tilemap) alike.getFirst();
        if (!Nodes.isInstanced(layer)) {
            rows.buttons(Tool.command("tile-tool", "Paint Tiles", "tileTool"));
        }
        rows.all(
                alike,
                Literals.TILEMAP__SLOTS,
                Literals.TILEMAP__TERRAIN_SLOTS,
                Literals.TILEMAP__BOUNDS,
                Literals.TILEMAP__GRID,
                Literals.TILEMAP__FILLED_BEYOND_BOUNDS);
        if (alike.size() == 1) {
            rows.note("Tiles: "
                    + studio.project().orElseThrow().assets().colliders(layer).counts());
        }
    }
}
