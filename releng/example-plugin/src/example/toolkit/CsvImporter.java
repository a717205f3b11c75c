package example.toolkit;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.runtime.IProgressMonitor;
import org.tilewright.format.ImportResult;
import org.tilewright.format.ImportedNodes;
import org.tilewright.format.ImportedSheets;
import org.tilewright.format.Importer;
import org.tilewright.format.Origin;
import org.tilewright.format.Resolver;
import org.tilewright.model.GridSheet;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Tilemap;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellEditor;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.ProblemException;

/** Reads rows of tile numbers, from 0, with -1 or nothing for no tile. The sheet is the PNG of the same name. */
public final class CsvImporter implements Importer {
    private static final int TILE_PIXELS = 16;
    private static final ModelFactory MAKE = ModelFactory.eINSTANCE;

    @Override
    public ImportResult read(Path file, Resolver resolver, IProgressMonitor monitor) throws ProblemException {
        List<String> rows = new String(resolver.read(file), StandardCharsets.UTF_8)
                .replace("\ufeff", "")
                .stripTrailing()
                .lines()
                .toList();
        if (rows.isEmpty()) {
            throw new ProblemException(file, 0, "the file is empty");
        }
        String name = FileNames.stem(file);
        Origin origin = new Origin(file, "tileset");
        GridSheet sheet = sheetOf(file, origin, resolver);
        Tileset tileset = MAKE.createTileset();
        tileset.setId(origin.id("tileset"));
        tileset.setName(name);
        tileset.setGrid(MAKE.createGrid());
        tileset.getGrid().setCellWidth(TILE_PIXELS);
        tileset.getGrid().setCellHeight(TILE_PIXELS);
        tileset.getSheets().add(sheet);

        Tilemap layer = MAKE.createTilemap();
        layer.setTileset(resolver.add(origin, name, tileset));
        layer.getSlots().add(new SheetRef(layer.getTileset(), sheet.getId()).toSlot());
        fill(layer, rows, sheet, file);
        ImportedNodes nodes = new ImportedNodes(Origin.of(file), name, TILE_PIXELS);
        nodes.add(nodes.root(), "tiles", "Tiles").getComponents().add(layer);
        resolver.add(Origin.of(file), name, nodes.scene());
        return resolver.result();
    }

    private static GridSheet sheetOf(Path file, Origin origin, Resolver resolver) throws ProblemException {
        Path png = resolver.locate(file, FileNames.stem(file) + ".png");
        Resolver.Image image = resolver.image(png);
        if (image.width() < TILE_PIXELS || image.height() < TILE_PIXELS) {
            throw new ProblemException(
                    png, 0, "a sheet of tiles, each " + TILE_PIXELS + " pixels a side, is needed here");
        }
        GridSheet sheet = MAKE.createGridSheet();
        sheet.setId(origin.id("sheet"));
        sheet.setName(FileNames.stem(file));
        sheet.setImage(image.path());
        sheet.setTileWidth(TILE_PIXELS);
        sheet.setTileHeight(TILE_PIXELS);
        ImportedSheets.cut(
                sheet,
                image.width() / TILE_PIXELS,
                image.height() / TILE_PIXELS,
                message -> new ProblemException(png, 0, message));
        return sheet;
    }

    private static void fill(Tilemap layer, List<String> rows, GridSheet sheet, Path file) throws ProblemException {
        int count = sheet.getColumns() * sheet.getRows();
        CellEditor cells = CellGrid.EMPTY.edit();
        int width = 0;
        for (int y = 0; y < rows.size(); y++) {
            // Spreadsheets in many languages put semicolons between values.
            String[] values = rows.get(y).replace("\"", "").split("[,;\t]");
            width = Math.max(width, values.length);
            for (int x = 0; x < values.length; x++) {
                String value = values[x].strip();
                if (value.matches("[0-9]{1,9}") && Integer.parseInt(value) < count) {
                    cells.set(x, y, Cell.of(1, ImportedSheets.address(sheet, Integer.parseInt(value))));
                } else if (!value.isEmpty() && !value.equals("-1")) {
                    throw new ProblemException(file, y + 1, "\"" + value + "\" is not a tile from 0 to " + (count - 1));
                }
            }
        }
        layer.setCells(cells.toGrid());
        layer.setBounds(new CellRect(0, 0, width, rows.size()));
    }
}
