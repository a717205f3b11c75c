package org.tilewright.benchmarks;

import java.nio.file.Path;
import java.util.List;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tile;
import org.tilewright.model.Tilemap;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.Sheets;

/** The scenes that algorithms are timed on, each in a new project. */
final class Scenes {
    /** The layers of a cave. */
    static final String WALLS = "walls";

    static final String GROUND = "ground";

    private static final int COLUMNS = 16;
    private static final int WALL_ROWS = 3;

    private Scenes() {}

    /** Only its walls collide, and one row in four of the sheet's tiles is mud. */
    static Path cave(Rig rig, int side) throws Exception {
        Path file = rig.sceneOf(rig.map(side));
        OpenScene open = OpenScene.of(file);
        Nodes.layers(open.root()).forEach(layer -> layer.setCollidable(layer == open.layer(WALLS)));
        Tilemap ground = open.layer(GROUND);
        Sheet sheet = open.assets().sheet(SheetRef.slotsOf(ground).getFirst()).orElseThrow();
        for (Tile tile : sheet.getTiles()) {
            int row = Sheets.indexOf(sheet, tile.getAddress()) / COLUMNS;
            if (row >= WALL_ROWS) {
                tile.setCollision(CollisionShape.NONE);
                tile.getTags().addAll(row % 4 == 3 ? List.of(PathBenchmark.MUD) : List.of());
            }
        }
        open.assets().files().load(ground.getTileset()).write();
        open.assets().files().load(open.path()).write();
        return file;
    }

    /** The level of one of the samples, which was drawn by hand. */
    static Path sample(Rig rig, String template) throws Exception {
        Path folder = rig.fresh("");
        Processes.run(rig.tilewright("new", folder, "--template", template));
        return folder.resolve("scenes/main.scene");
    }
}
