package org.tilewright.format.ldtk;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.tilewright.format.ImportedNodes;
import org.tilewright.format.Json;
import org.tilewright.format.Origin;
import org.tilewright.format.Resolver;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.ColorSheet;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Tile;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellEditor;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.TileSettings;
import org.tilewright.model.tree.TypedProperties;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.values.Rgba;

/** Reads IntGrid layers, whose values become tiles without art that carry the value's name, number and colour. */
final class IntGrids {
    private static final Pattern BLOCKS = Pattern.compile("(?i)wall|solid|colli");

    private IntGrids() {}

    static SheetRef addTileset(Json layer, Resolver resolver) throws ProblemException {
        Origin origin = new Origin(layer.file(), "values " + LdtkProject.uid(layer.get("uid")));
        String name = layer.get("identifier").text();
        ColorSheet sheet = ModelFactory.eINSTANCE.createColorSheet();
        sheet.setId(origin.id("sheet"));
        sheet.setName(name);
        Map<Integer, String> groups = new HashMap<>();
        for (Json group : layer.get("intGridValuesGroups").items()) {
            groups.put(
                    LdtkProject.uid(group.get("uid")), group.get("identifier").text(""));
        }
        TileSettings settings = new TileSettings(sheet);
        int place = 0;
        for (Json def : layer.get("intGridValues").items()) {
            // Before LDtk 0.8 a value is its place in the list.
            int value = def.get("value").whole(1, Cell.MAX_ADDRESS, place + 1);
            Tile tile = settings.of(value);
            tile.setName(def.get("identifier").text(""));
            tile.setOverlayColor(LdtkProject.color(def.get("color")).orElse(Rgba.WHITE));
            ImportedNodes.tag(tile.getTags(), tile.getName());
            ImportedNodes.tag(
                    tile.getTags(),
                    groups.getOrDefault(def.get("groupUid").whole(Integer.MIN_VALUE, Integer.MAX_VALUE, 0), ""));
            tile.getProperties().add(TypedProperties.of("value", value));
            if (BLOCKS.matcher(String.join(" ", tile.getTags())
                            + (value == 1 || tile.getName().isEmpty() ? " " + name : ""))
                    .find()) {
                tile.setCollision(CollisionShape.FULL);
            }
            place++;
        }
        settings.finish();
        Tileset tileset = ModelFactory.eINSTANCE.createTileset();
        tileset.setId(origin.id("tileset"));
        tileset.setName(name + " values");
        tileset.setGrid(LdtkTileset.squares(LdtkProject.side(layer.get("gridSize"))));
        tileset.getSheets().add(sheet);
        return new SheetRef(resolver.add(origin, tileset.getName(), tileset), sheet.getId());
    }

    static CellGrid cells(Json layer, CellRect bounds) throws ProblemException {
        CellEditor cells = CellGrid.EMPTY.edit();
        Json csv = layer.get("intGridCsv");
        if (csv.isNull()) {
            for (Json cell : layer.get("intGrid").items()) {
                int at = cell.get("coordId").whole(0, (int) Math.min(Integer.MAX_VALUE, bounds.area() - 1));
                cells.set(
                        at % bounds.width(),
                        at / bounds.width(),
                        Cell.of(1, cell.get("v").whole(0, Cell.MAX_ADDRESS - 1) + 1));
            }
            return cells.toGrid();
        }
        int[] values = csv.ints();
        if (values.length != bounds.area()) {
            throw csv.problem("expected " + bounds.width() + " x " + bounds.height() + " = " + bounds.area()
                    + " cells but found " + values.length);
        }
        for (int at = 0; at < values.length; at++) {
            if (Integer.compareUnsigned(values[at], Cell.MAX_ADDRESS) > 0) {
                throw csv.problem("the value " + values[at] + " is not from 0 to the limit of " + Cell.MAX_ADDRESS);
            }
            if (values[at] != 0) {
                cells.set(at % bounds.width(), at / bounds.width(), Cell.of(1, values[at]));
            }
        }
        return cells.toGrid();
    }
}
