package org.tilewright.editing.paint;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.Lattice;
import org.tilewright.model.tree.TerrainRef;
import org.tilewright.tiles.terrain.Masks;
import org.tilewright.tiles.terrain.TerrainInfo;
import org.tilewright.tiles.terrain.TerrainSet;

/**
 * A terrain that the tools paint in place of the stamp.
 *
 * @param atCorners whether it goes on the corners of cells, each named by the cell whose top-left corner it is
 * @param stroke what a line of it needs to come out whole
 */
public record TerrainBrush(TerrainRef ref, boolean atCorners, Stroke stroke) {
    /** How a line is thickened. */
    enum Stroke {
        PLAIN,
        /** It has no tile for two corners that touch only across a cell, so a line takes no diagonal step. */
        SIDE_BY_SIDE,
        /** It shows only at a corner where three hexagons of it meet. */
        IN_THREES;

        static Stroke of(TerrainInfo terrain, TerrainSet all) {
            if (terrain.kind().isHexCorners()) {
                return IN_THREES;
            }
            return terrain.atCorners() && !all.draws(terrain, Masks.NE | Masks.SW) ? SIDE_BY_SIDE : PLAIN;
        }
    }

    /** The cells of a line, with those that this terrain needs beside them. */
    List<CellPoint> thicken(List<CellPoint> line, GridGeometry geometry) {
        List<CellPoint> all = new ArrayList<>(line);
        for (int i = 0; stroke != Stroke.PLAIN && i < line.size(); i++) {
            CellPoint at = geometry.toLattice(line.get(i));
            if (stroke == Stroke.IN_THREES) {
                geometry.lattice().steps().subList(0, 2).forEach(step -> all.add(geometry.fromLattice(at.plus(step))));
            } else if (i > 0) {
                all.add(geometry.fromLattice(new CellPoint(
                        at.x(), geometry.toLattice(line.get(i - 1)).y())));
            }
        }
        return all;
    }

    /**
     * The terrain that a layer would be painted with now. One that is left over from a layer with other tilesets gives
     * way to the first of this layer's own, which is the one that the Tiles view then shows.
     *
     * @param invited a terrain that was chosen for this very layer
     */
    static Optional<TerrainBrush> of(OpenProject project, Tilemap layer, Optional<TerrainRef> invited) {
        PaintBox box = project.paintBox();
        Lattice lattice = project.assets().space(layer).geometry().lattice();
        Optional<TerrainRef> chosen = box.terrain();
        boolean atHome = chosen.filter(ref -> chosen.equals(invited)
                        || ref.tileset().equals(layer.getTileset())
                        || layer.getSlots().stream()
                                .anyMatch(slot -> ref.tileset().equals(slot.getTileset())))
                .isPresent();
        Stream<TerrainRef> own = Stream.ofNullable(layer.getTileset())
                .filter(path -> !atHome)
                .flatMap(path -> project.assets().terrains(path, lattice).all().stream()
                        .map(terrain -> new TerrainRef(path, terrain.id())));
        return Stream.concat(own, chosen.stream())
                .filter(ref -> box.paintsTerrain())
                .flatMap(ref -> project.assets().terrains(ref.tileset(), lattice).byId(ref.terrain()).stream()
                        .filter(terrain -> terrain.icon().isPresent())
                        .map(terrain -> new TerrainBrush(
                                ref,
                                terrain.atCorners(),
                                Stroke.of(terrain, project.assets().terrains(ref.tileset(), lattice)))))
                .findFirst();
    }
}
