package org.tilewright.ui.tiles.terrain;

import java.util.List;
import java.util.Optional;
import org.tilewright.assets.Pixels;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.tilesets.TerrainEdits;
import org.tilewright.model.Tileset;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.TerrainRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.tiles.terrain.TerrainInfo;
import org.tilewright.tiles.terrain.TileRef;
import org.tilewright.ui.Studio;
import org.tilewright.ui.tiles.palette.SheetTabs;

/** The terrains of the tileset that a palette shows. */
record Terrains(OpenProject project, AssetPath path, Tileset tileset) {
    static Optional<Terrains> of(SheetTabs sheets) {
        return sheets.subject()
                .flatMap(subject -> sheets.selection()
                        .map(selection -> selection.sheet().tileset())
                        .or(() -> Optional.ofNullable(subject.layer().getTileset()))
                        .flatMap(path -> subject.project()
                                .assets()
                                .tileset(path)
                                .map(tileset -> new Terrains(subject.project(), path, tileset))));
    }

    TerrainEdits edits() {
        return new TerrainEdits(project, path);
    }

    List<TerrainInfo> all() {
        return project.assets().terrains(path).all();
    }

    /** The one that was last chosen, or else the first. */
    Optional<TerrainInfo> current() {
        return project.paintBox()
                .terrain()
                .filter(ref -> ref.tileset().equals(path))
                .flatMap(ref -> project.assets().terrains(path).byId(ref.terrain()))
                .or(() -> all().stream().findFirst());
    }

    TerrainRef refOf(String id) {
        return new TerrainRef(path, id);
    }

    void choose(String id) {
        Studio.get().session().ifPresent(session -> session.painter().invite(refOf(id)));
        project.paintBox().chooseTerrain(refOf(id));
        Studio.get().session().ifPresent(session -> session.set(SceneSession.Switch.TILE_TOOL, true));
    }

    Optional<Pixels> art(TileRef tile) {
        return Optional.ofNullable(
                project.assets().art(new SheetRef(path, tile.sheet())).tile(tile.address()));
    }
}
