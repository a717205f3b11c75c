package org.tilewright.editing.tilesets;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.assets.Cuts;
import org.tilewright.assets.Pixels;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.GridSheet;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.tree.TileSource;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;

/**
 * What it means for one sheet that its image was saved again: more room, and tiles that have gone elsewhere in it.
 *
 * @param moves from a tile's old address to the new one that has the same pixels
 */
public record SheetChange(SheetRef ref, GridSheet sheet, int columns, int rows, Map<Integer, Integer> moves) {
    /** The sheets whose image changed size or was rearranged. */
    public static List<SheetChange> find(OpenProject project, AssetPath image, Pixels before, Pixels after) {
        List<SheetChange> changes = new ArrayList<>();
        for (SheetRef ref : new TilesetEdits(project).sheetsShowing(image)) {
            GridSheet sheet = (GridSheet) project.assets().sheet(ref).orElseThrow();
            GridSheet recut = EcoreUtil.copy(sheet);
            if (after.width() != before.width() || after.height() != before.height()) {
                Cuts.fitCounts(recut, after);
            }
            Map<Integer, Integer> moves = movesBetween(tilesOf(sheet, before), tilesOf(recut, after));
            if (!moves.isEmpty() || recut.getColumns() != sheet.getColumns() || recut.getRows() != sheet.getRows()) {
                changes.add(new SheetChange(ref, sheet, recut.getColumns(), recut.getRows(), moves));
            }
        }
        return changes;
    }

    private static Map<Integer, IntBuffer> tilesOf(GridSheet sheet, Pixels image) {
        Map<Integer, IntBuffer> tiles = new TreeMap<>();
        for (int index = 0; index < Sheets.count(sheet); index++) {
            TileSource source = Sheets.sourceAt(sheet, index);
            tiles.put(
                    Sheets.addressAt(sheet, index),
                    IntBuffer.wrap(image.crop(source.x(), source.y(), source.width(), source.height())
                            .argb()));
        }
        tiles.remove(-1);
        return tiles;
    }

    /** A tile has moved if its place has other pixels now, and its own have turned up at a place that lacked them. */
    private static Map<Integer, Integer> movesBetween(Map<Integer, IntBuffer> before, Map<Integer, IntBuffer> after) {
        Map<IntBuffer, Integer> arrivals = new HashMap<>();
        after.forEach((address, pixels) -> {
            if (!pixels.equals(before.get(address))
                    && Arrays.stream(pixels.array()).anyMatch(pixel -> pixel != 0)) {
                arrivals.putIfAbsent(pixels, address);
            }
        });
        Map<Integer, Integer> moves = new TreeMap<>();
        before.forEach((address, pixels) -> {
            Integer arrived = arrivals.get(pixels);
            if (arrived != null && !pixels.equals(after.get(address))) {
                moves.put(address, arrived);
            }
        });
        return moves;
    }

    /**
     * Whether maps change however the user chooses: a sheet that counts its tiles has them renumbered by a new width.
     */
    public boolean renumbers() {
        return sheet.isNumbered() && columns != sheet.getColumns();
    }

    /**
     * Fits the sheet to its image, as one step. With remapping, every cell, stamp and tile setting in the project
     * follows its tile's pixels; without, each keeps its column and row.
     *
     * @throws ProblemException if a scene cannot be read, in which case nothing changes
     */
    public void apply(OpenProject project, boolean remapping) throws ProblemException {
        int oldColumns = sheet.getColumns();
        IntUnaryOperator place = address -> renumbers() && address % oldColumns < columns
                ? Math.min(Cell.MAX_ADDRESS, address / oldColumns * columns + address % oldColumns)
                : address;
        IntUnaryOperator mapping = address ->
                remapping ? moves.getOrDefault(address, place.applyAsInt(address)) : place.applyAsInt(address);
        List<EObject> users = remapping || renumbers() ? TileUsers.load(project) : List.of();
        // A tile whose place another has moved into is gone, and the place takes the newcomer's settings and rules.
        Set<Integer> taken = remapping ? Set.copyOf(moves.values()) : Set.of();
        Map<Integer, Integer> firstComers = new HashMap<>();
        moves.forEach((from, to) -> firstComers.putIfAbsent(to, from));
        project.history().edit(remapping ? "Remap Tiles" : "Resize Sheet", () -> {
            TileUsers.remapOutside(users, ref, mapping);
            sheet.getTiles().removeIf(tile -> {
                int to = mapping.applyAsInt(tile.getAddress());
                return taken.contains(to) && firstComers.getOrDefault(to, to) != tile.getAddress();
            });
            TileUsers.remapInside(
                    sheet,
                    address -> !moves.containsKey(address) && taken.contains(mapping.applyAsInt(address))
                            ? TileUsers.GONE
                            : mapping.applyAsInt(address));
            sheet.setColumns(columns);
            sheet.setRows(rows);
        });
    }
}
