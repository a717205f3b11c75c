package org.tilewright.editing.check.builtin;

import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.tilewright.assets.Assets;
import org.tilewright.editing.check.Finding;
import org.tilewright.editing.check.Inspection;
import org.tilewright.editing.check.Validator;
import org.tilewright.editing.merge.Places;
import org.tilewright.editing.paint.CellSet;
import org.tilewright.model.Scene;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Painted;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.tree.TerrainRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;

/** Finds cells whose tile or terrain is gone. Those of a layer that share a cause are one problem. */
public final class DeadCells implements Validator {
    @Override
    public void check(Inspection file) throws ProblemException {
        if (file.document() instanceof Scene scene) {
            for (Tilemap layer : Nodes.layers(scene.getRoot())) {
                LayerContent content = LayerContent.of(layer);
                report(file, layer, content.cells(), cell -> tileFault(file.assets(), layer, content, cell));
                report(
                        file,
                        layer,
                        content.painted().values(),
                        value -> terrainFault(file.assets(), content.painted(), value));
            }
        }
    }

    private static void report(
            Inspection file, Tilemap layer, CellGrid grid, Function<Integer, Optional<String>> faultOf) {
        Map<Integer, Optional<String>> faults = new HashMap<>(Map.of(Cell.EMPTY, Optional.empty()));
        Map<String, CellSet> found = new TreeMap<>();
        grid.forEachChunk((chunkX, chunkY, chunk) -> {
            if (chunk.values()
                    .anyMatch(value -> faults.computeIfAbsent(value, faultOf).isPresent())) {
                CellRect.ofBlock(chunkX, chunkY, Chunk.SHIFT)
                        .forEach((x, y) -> faults.computeIfAbsent(chunk.get(x, y), faultOf)
                                .ifPresent(fault -> found.computeIfAbsent(fault, key -> new CellSet())
                                        .add(new CellPoint(x, y))));
            }
        });
        found.forEach((fault, cells) -> file.report(
                Finding.Severity.ERROR, layer, cells.first(), Places.describe(cells, "painted with " + fault)));
    }

    private static Optional<String> tileFault(Assets assets, Tilemap layer, LayerContent content, int cell) {
        Optional<SheetRef> slot = content.sheetOf(cell);
        if (slot.isEmpty()) {
            return Optional.of("a sheet that the layer does not list");
        }
        SheetRef ref = slot.get();
        Optional<Sheet> sheet = assets.sheet(layer, ref);
        if (sheet.isPresent()) {
            return Optional.of("a tile that is no longer in "
                            + (ref.equals(SheetRef.MATERIAL) ? "its material" : ref.tileset()))
                    .filter(fault -> Sheets.indexOf(sheet.get(), Cell.address(cell)) < 0);
        }
        return ref.equals(SheetRef.MATERIAL)
                ? Optional.of("a material that has no picture")
                : gone(assets, "a sheet", ref.tileset());
    }

    private static Optional<String> terrainFault(Assets assets, Painted painted, int value) {
        int slot = Painted.slot(value);
        if (slot == 0 || slot > painted.slots().size()) {
            return Optional.empty();
        }
        TerrainRef ref = painted.slots().get(slot - 1);
        return assets.terrains(ref.tileset()).byId(ref.terrain()).isPresent()
                ? Optional.empty()
                : gone(assets, "a terrain", ref.tileset());
    }

    /** A tileset that is there but cannot be read is reported as itself. */
    private static Optional<String> gone(Assets assets, String what, AssetPath tileset) {
        return Files.exists(assets.files().fileOf(tileset))
                ? assets.tileset(tileset).map(found -> what + " that is no longer in " + tileset)
                : Optional.of(what + " of the missing " + tileset);
    }
}
