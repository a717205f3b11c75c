package org.tilewright.ui.tiles.palette;

import java.util.List;
import java.util.Optional;
import org.tilewright.assets.SheetArt;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.Templates;
import org.tilewright.editing.tilesets.TilesetEdits;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tilemap;
import org.tilewright.model.Tileset;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.AssetPath;

/** Whose sheets a palette offers: a layer's, or a tileset's. */
public record Subject(OpenProject project, Tilemap layer) {
    /** A tileset is shown through a layer that is in no scene. */
    public static Subject of(OpenProject project, AssetPath tileset) {
        Tilemap layer = Templates.layer();
        layer.setTileset(tileset);
        return new Subject(project, layer);
    }

    public boolean isInScene() {
        return layer.eContainer() != null;
    }

    public TilesetEdits edits() {
        return new TilesetEdits(project);
    }

    public Optional<Tileset> tileset() {
        return Optional.ofNullable(layer.getTileset()).flatMap(project.assets()::tileset);
    }

    public Optional<Sheet> sheet(SheetRef ref) {
        return project.assets().sheet(layer, ref);
    }

    public SheetArt art(SheetRef ref) {
        return project.assets().art(layer, List.of(ref)).sheets().getFirst();
    }
}
