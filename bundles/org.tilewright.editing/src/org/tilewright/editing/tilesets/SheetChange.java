package org.tilewright.editing.tilesets;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.assets.Cuts;
import org.tilewright.assets.Pixels;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.GridSheet;
import org.tilewright.model.Scene;
import org.tilewright.model.Slot;
import org.tilewright.model.StampLayer;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.tree.Features;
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
        List<EObject> users = new ArrayList<>();
        if (remapping || renumbers()) {
            users.addAll(Features.tree(project.settings()));
            for (AssetPath scene : project.files().list(FileKind.SCENE)) {
                users.addAll(Features.tree(project.files().load(scene, Scene.class)));
            }
        }
        project.history().edit(remapping ? "Remap Tiles" : "Resize Sheet", () -> {
            for (EObject user : users) {
                if (user instanceof Tilemap layer) {
                    layer.setCells(remapped(layer.getCells(), layer.getSlots(), mapping));
                } else if (user instanceof StampLayer layer) {
                    layer.setCells(remapped(layer.getCells(), layer.getSlots(), mapping));
                }
            }
            sheet.getTiles().forEach(tile -> tile.setAddress(mapping.applyAsInt(tile.getAddress())));
            sheet.setColumns(columns);
            sheet.setRows(rows);
        });
    }

    private CellGrid remapped(CellGrid cells, List<Slot> slots, IntUnaryOperator mapping) {
        List<SheetRef> refs = slots.stream().map(SheetRef::of).toList();
        return !refs.contains(ref)
                ? cells
                : cells.map(cell -> Cell.slot(cell) >= 1
                                && Cell.slot(cell) <= refs.size()
                                && refs.get(Cell.slot(cell) - 1).equals(ref)
                        ? Cell.oriented(
                                Cell.of(Cell.slot(cell), mapping.applyAsInt(Cell.address(cell))),
                                Cell.orientation(cell))
                        : cell);
    }
}
