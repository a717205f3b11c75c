package org.tilewright.editing.check.builtin;

import java.util.stream.IntStream;
import org.tilewright.editing.check.Finding;
import org.tilewright.editing.check.Inspection;
import org.tilewright.editing.check.Validator;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetPart;
import org.tilewright.model.values.ProblemException;
import org.tilewright.tiles.terrain.Masks;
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
                        .filter(info -> isHalfDrawn(info, terrains))
                        .map(TerrainInfo::coverage)
                        .ifPresent(coverage -> file.report(
                                Finding.Severity.WARNING,
                                terrain,
                                "it has tiles for only " + coverage.drawn() + " of its " + coverage.total()
                                        + " shapes"));
            }
        }
    }

    /** Sets of corner tiles are commonly drawn without the two where opposite corners touch. */
    private static boolean isHalfDrawn(TerrainInfo terrain, TerrainSet terrains) {
        long excused = IntStream.of(Masks.NE | Masks.SW, Masks.NW | Masks.SE)
                .filter(mask -> terrain.atCorners() && !terrains.draws(terrain, mask))
                .count();
        return terrain.coverage().drawn() + excused < terrain.coverage().total();
    }
}
