package org.tilewright.format.tiled;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.model.Grid;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellEditor;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlElement;

/** Reads the cells of a map's tile layers. */
final class LayerCells {
    static final int MAX_SIDE = 65536;

    /** In all of a map's layers together. */
    private static final long MAX_CELLS = 1L << 30;

    private final TiledFiles files;
    private final Grid grid;
    private final TileTable tiles;
    private final SubMonitor progress;
    private final Set<ReadTileset> lacking = new HashSet<>();
    private long cellsRead;

    LayerCells(TiledFiles files, Grid grid, TileTable tiles, SubMonitor progress) {
        this.files = files;
        this.grid = grid;
        this.tiles = tiles;
        this.progress = progress;
    }

    Tilemap read(XmlElement layer) throws ProblemException {
        TileTable.Translator translator = tiles.new Translator((tileset, id) -> {
            if (lacking.add(tileset)) {
                files.note(
                        layer,
                        "tile " + id + " is not in the tileset \""
                                + tileset.sheet().getName() + "\"; cells of such tiles are kept, and draw nothing");
            }
        });
        CellEditor cells = CellGrid.EMPTY.edit();
        CellRect bounds = CellRect.NONE;
        for (XmlElement data : layer.children("data")) {
            for (XmlElement chunk : data.children("chunk")) {
                bounds = bounds.union(area(chunk));
                readCells(data, chunk, area(chunk), translator, cells);
            }
            if (bounds.isEmpty() && (!data.text().isBlank() || !data.children().isEmpty())) {
                readCells(data, data, area(layer), translator, cells);
            }
        }
        Tilemap tilemap = ModelFactory.eINSTANCE.createTilemap();
        List<SheetRef> slots = translator.slots().stream().map(ReadTileset::ref).toList();
        new LayerContent(slots, cells.toGrid(), bounds.isEmpty() ? area(layer) : bounds).applyTo(tilemap);
        Optional<ReadTileset> main = translator.slots().stream().findFirst().or(tiles::first);
        main.ifPresent(tileset -> tilemap.setTileset(tileset.ref().tileset()));
        if (main.isEmpty() || !EcoreUtil.equals(main.get().tileset().getGrid(), grid)) {
            tilemap.setGrid(EcoreUtil.copy(grid));
        }
        return tilemap;
    }

    private static CellRect area(XmlElement element) throws ProblemException {
        int far = CellRect.REACH - MAX_SIDE;
        return new CellRect(
                element.whole("x", -far, far, 0),
                element.whole("y", -far, far, 0),
                element.whole("width", 0, MAX_SIDE),
                element.whole("height", 0, MAX_SIDE));
    }

    private void readCells(
            XmlElement data, XmlElement holder, CellRect area, TileTable.Translator translator, CellEditor cells)
            throws ProblemException {
        cellsRead += area.area();
        if (cellsRead > MAX_CELLS) {
            throw holder.problem("the map's layers have over the limit of " + MAX_CELLS + " cells");
        }
        String expected =
                "expected " + area.width() + " x " + area.height() + " = " + area.area() + " cells but found ";
        Bands bands = new Bands(cells, area, holder == data);
        try (TileData ids = TileData.open(data, holder)) {
            for (int y = 0; y < area.height(); y++) {
                int[] row = new int[area.width()];
                int found = ids.read(row, area.width());
                if (found < area.width()) {
                    throw holder.problem(expected + ((long) y * area.width() + found));
                }
                translator.translate(row);
                if (bands.add(row)) {
                    progress.setWorkRemaining(100).split(1);
                }
            }
            bands.finish();
            if (ids.read(new int[1], 1) > 0) {
                throw holder.problem(expected + "more");
            }
        } catch (ProblemException e) {
            throw e;
        } catch (IOException | IllegalArgumentException e) {
            throw holder.problem(
                    "the layer's data is damaged: " + Objects.requireNonNullElse(e.getMessage(), "it ends early"));
        }
    }
}
