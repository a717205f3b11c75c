package org.tilewright.editing.check.builtin;

import org.tilewright.editing.check.Finding;
import org.tilewright.editing.check.Inspection;
import org.tilewright.editing.check.Validator;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetPart;
import org.tilewright.model.values.ProblemException;
import org.tilewright.tiles.terrain.TerrainInfo;
import org.tilewright.tiles.terrain.TerrainSet;

/** Finds the terrains that have no tile for some of their shapes. */
public final class HalfDrawnTerrains implements Validator {
    @Override
    public void check(Inspection file) throws ProblemException {
        if (file.document() instanceof Tileset tileset) {
            TerrainSet terrains = file.assets().terrains(file.path());
            for (TilesetPart terrain : TerrainSet.terrainsOf(tileset)) {
                terrains.byId(terrain.getId())
                        .map(TerrainInfo::coverage)
                        .filter(coverage -> !coverage.isComplete())
                        .ifPresent(coverage -> file.report(
                                Finding.Severity.WARNING,
                                terrain,
                                "it has tiles for only " + coverage.drawn() + " of its " + coverage.total()
                                        + " shapes"));
            }
        }
    }
}
