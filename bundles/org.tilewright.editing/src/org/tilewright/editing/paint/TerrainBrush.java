package org.tilewright.editing.paint;

import java.util.Optional;
import java.util.stream.Stream;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.Tilemap;
import org.tilewright.model.grid.Lattice;
import org.tilewright.model.tree.TerrainRef;

/**
 * A terrain that the tools paint in place of the stamp.
 *
 * @param atCorners whether it goes on the corners of cells, each named by the cell whose top-left corner it is
 */
public record TerrainBrush(TerrainRef ref, boolean atCorners) {
    /** The terrain that a layer would be painted with now. The terrain tool falls back on its tileset's first. */
    static Optional<TerrainBrush> of(OpenProject project, Tilemap layer) {
        PaintBox box = project.paintBox();
        Lattice lattice = project.assets().space(layer).geometry().lattice();
        Stream<TerrainRef> others = Stream.ofNullable(layer.getTileset())
                .filter(path -> box.tool() == TileTool.TERRAIN && box.terrain().isEmpty())
                .flatMap(path -> project.assets().terrains(path, lattice).all().stream()
                        .map(terrain -> new TerrainRef(path, terrain.id())));
        return Stream.concat(box.terrain().stream(), others)
                .filter(ref -> box.paintsTerrain())
                .flatMap(ref -> project.assets().terrains(ref.tileset(), lattice).byId(ref.terrain()).stream()
                        .filter(terrain -> terrain.icon().isPresent())
                        .map(terrain -> new TerrainBrush(ref, terrain.atCorners())))
                .findFirst();
    }
}
