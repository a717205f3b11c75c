package org.tilewright.runtime;

import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.luaj.vm2.LuaValue;
import org.tilewright.model.BakedSheet;
import org.tilewright.model.GridSheet;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.tree.Sheets;
import org.tilewright.runtime.lua.Arg;
import org.tilewright.runtime.lua.Binding;
import org.tilewright.runtime.lua.TableType;
import org.tilewright.runtime.lua.Values;

/** The type that {@code node:tilemap()} gives. */
final class TilemapApi {
    /** Outside every layer's bounds. */
    private static final CellPoint NOWHERE = new CellPoint(Integer.MIN_VALUE / 2, Integer.MIN_VALUE / 2);

    private static final int MOST_SIDE = 65536;

    private TilemapApi() {}

    static void declare(Api api) {
        api.nodes.method(
                "tilemap(): Tilemap?",
                "Its own tile layer, else its first descendant's.",
                "local tm = find('Ground'):tilemap()",
                (node, in) -> under(api, node).findFirst().map(api.tilemaps::wrap));
        api.nodes.method(
                "tileAt(pos: position): TileNumber?, Node, integer, integer",
                "The topmost tile at a place among its layers: its number, layer and cell.",
                "local tile, layer, x, y = node.parent:tileAt(node)",
                (node, in) -> {
                    Vector2d point = Api.position(in.at(0));
                    return Placement.backToFront(node).reversed().stream()
                            .flatMap(it -> Nodes.component(it.node(), Tilemap.class).stream())
                            .map(api.stage()::layer)
                            .flatMap(layer -> layer
                                    .cellAt(point)
                                    .flatMap(at -> layer.number(layer.cell(at))
                                            .map(number ->
                                                    Values.all(number, api.of(Nodes.of(layer.layer)), at.x(), at.y())))
                                    .stream())
                            .findFirst();
                });
        api.tilemaps.operator(
                "__tostring",
                in -> Values.one("Tilemap "
                        + Nodes.of(((LiveLayer) in.checkuserdata(1, LiveLayer.class)).layer)
                                .getName()));
        cells(api.tilemaps);
        extent(api, api.tilemaps);
        TileMeaningApi.declare(api, api.tilemaps);
    }

    private static Stream<LiveLayer> under(Api api, Node node) {
        return Stage.below(node)
                .flatMap(each -> Nodes.component(each, Tilemap.class).stream())
                .map(api.stage()::layer);
    }

    static LiveLayer layer(Api api, Arg given) {
        return given.as(LiveLayer.class)
                .or(() -> given.as(Node.class).flatMap(node -> under(api, node).findFirst()))
                .orElseThrow(() -> given.wrong("a tilemap"));
    }

    /** The cell that a call starts with. Nil is outside the bounds. */
    static CellPoint at(Binding.Args in) {
        return in.at(0).isNil() || in.at(1).isNil()
                ? NOWHERE
                : new CellPoint(in.at(0).whole(), in.at(1).whole());
    }

    static CellRect rectangle(LiveLayer layer, Binding.Args in) {
        return CellRect.spanning(
                        new CellPoint(in.at(0).whole(), in.at(1).whole()),
                        new CellPoint(in.at(2).whole(), in.at(3).whole()))
                .intersection(layer.layer.getBounds());
    }

    private static void cells(Binding<LiveLayer> it) {
        TableType xform = it.table("Xform", "xform")
                .key(
                        "rot: integer?",
                        "Degrees clockwise, after any mirroring: a multiple of 90, or of 60 on a hex grid.")
                .key("flipX: boolean?", "Mirrors left and right.")
                .key("flipY: boolean?", "Mirrors top and bottom.");
        it.method(
                "get(x: integer, y: integer): TileNumber?",
                "The number of a cell's tile.",
                "print(tm:get(0, 0))",
                (layer, in) -> layer.number(layer.cell(at(in))));
        it.method(
                "at(x: integer, y: integer): TileNumber?, integer, boolean",
                "The number, its turn in degrees clockwise, and its mirroring.",
                "local tile, rot, flipX = tm:at(0, 0)",
                (layer, in) -> {
                    int cell = layer.cell(at(in));
                    Orientation turn = Cell.orientation(cell);
                    return layer.number(cell)
                            .map(number -> Values.all(number, turn.turns() * 360 / turns(layer), turn.mirrored()));
                });
        it.method(
                "tile(nameOrSheet: TileName|integer, col: integer?, row: integer?): TileNumber?",
                "A tile's number, from its name or from its place in a sheet.",
                "tm:set(0, 0, tm:tile(0, 1, 0))",
                TilemapApi::tile);
        it.action(
                "set(x: integer, y: integer, tile: TileNumber?, xform: Xform?)",
                "Sets a cell inside the bounds.  It collides from the next tick.",
                "tm:set(5, 3, 7, { rot = 90 })",
                (layer, in) -> {
                    CellPoint at = at(in);
                    int cell = cell(layer, in.at(2), in.at(3).options(xform));
                    if (layer.contains(at)) {
                        layer.editor().place(at.x(), at.y(), cell, CellExtras.NONE, false);
                    }
                });
        it.action("fill(tile: TileNumber?, xform: Xform?)", "Sets every cell.", "tm:fill(-1)", (layer, in) -> {
            int cell = cell(layer, in.at(0), in.at(1).options(xform));
            layer.editor().fill(layer.layer.getBounds(), cell, false);
        });
        it.action(
                "fillRect(x0: integer, y0: integer, x1: integer, y1: integer, tile: TileNumber?, xform: Xform?)",
                "Sets a rectangle, corners included.",
                "tm:fillRect(0, 8, 15, 9, 3)",
                (layer, in) -> {
                    int cell = cell(layer, in.at(4), in.at(5).options(xform));
                    layer.editor().fill(rectangle(layer, in), cell, false);
                });
    }

    private static void extent(Api api, Binding<LiveLayer> it) {
        it.method(
                "size(): integer, integer",
                "Its columns and rows.",
                "local cols, rows = tm:size()",
                (layer, in) -> Values.all(
                        layer.layer.getBounds().width(), layer.layer.getBounds().height()));
        it.method(
                "bounds(): integer, integer, integer, integer",
                "Its first and last cell.",
                "local x0, y0, x1, y1 = tm:bounds()",
                (layer, in) -> {
                    CellRect bounds = layer.layer.getBounds();
                    return Values.all(bounds.x(), bounds.y(), bounds.right() - 1, bounds.bottom() - 1);
                });
        it.method(
                "tileSize(): number",
                "A cell's width.",
                "print(tm:tileSize())",
                (layer, in) -> layer.layer.getCellSize());
        it.method(
                "tileset(): string?",
                "Its tileset's path.",
                "print(tm:tileset())",
                (layer, in) -> layer.layer.getTileset());
        TableType size = it.table("ResizeOptions")
                .key("cols: integer?", "How many columns in all.")
                .key("rows: integer?", "How many rows in all.")
                .key("offsetX: integer?", "How many are added on the left.")
                .key("offsetY: integer?", "How many are added on top.");
        it.action(
                "resize(options: ResizeOptions)",
                "Changes its bounds. Cells keep their coordinates and their place.",
                "tm:resize{ cols = 50, rows = 30, offsetX = 2 }",
                (layer, in) -> layer.setBounds(
                        resized(layer.layer.getBounds(), in.at(0).options(size))));
        it.method(
                "cellAt(pos: position): integer?, integer",
                "The cell at a place in the world, or nil off the map.",
                "local x, y = tm:cellAt(node)",
                (layer, in) -> layer.cellAt(Api.position(in.at(0))).map(at -> Values.all(at.x(), at.y())));
        it.method(
                "worldAt(x: integer, y: integer): vec2?",
                "The middle of a cell, or nil off the map.",
                "print(tm:worldAt(2, 1))",
                (layer, in) -> Optional.of(at(in))
                        .filter(layer::contains)
                        .map(at -> api.of(layer.space().centreOf(at.x(), at.y()))));
    }

    static CellRect resized(CellRect old, Arg options) {
        ToIntFunction<String> offset =
                key -> options.get(key).isNil() ? 0 : options.get(key).whole(-MOST_SIDE, MOST_SIDE);
        CellRect next = new CellRect(
                old.x() - offset.applyAsInt("offsetX"),
                old.y() - offset.applyAsInt("offsetY"),
                options.get("cols").isNil() ? old.width() : options.get("cols").whole(0, MOST_SIDE),
                options.get("rows").isNil() ? old.height() : options.get("rows").whole(0, MOST_SIDE));
        return next.intersection(CellRect.ALL);
    }

    private static int turns(LiveLayer layer) {
        return layer.space().geometry().lattice().turnsInCircle();
    }

    private static Optional<Integer> tile(LiveLayer layer, Binding.Args in) {
        if (in.at(0).value().type() == LuaValue.TSTRING) {
            String name = in.at(0).text();
            return IntStream.range(0, layer.sheets().size())
                    .boxed()
                    .flatMap(number -> layer.sheet(number).stream()
                            .flatMap(sheet -> sheet.getTiles().stream()
                                    .filter(tile -> tile.getName().equals(name))
                                    .map(tile -> Sheets.indexOf(sheet, tile.getAddress())))
                            .filter(index -> index >= 0)
                            .map(index -> number * LiveLayer.SHEET + index))
                    .findFirst();
        }
        int number = in.at(0).whole();
        int column = in.at(1).whole();
        int row = in.at(2).whole();
        return layer.sheet(number).flatMap(sheet -> {
            long columns = sheet instanceof GridSheet grid
                    ? grid.getColumns()
                    : sheet instanceof BakedSheet baked ? Sheets.shapeCount(baked) : Sheets.count(sheet);
            long index = row * columns + column;
            return column < 0 || row < 0 || column >= columns || index >= Sheets.count(sheet)
                    ? Optional.empty()
                    : Optional.of(number * LiveLayer.SHEET + (int) index);
        });
    }

    private static int cell(LiveLayer layer, Arg tile, Arg xform) {
        Orientation orientation = Orientation.UPRIGHT;
        if (!xform.isNil()) {
            int turns = turns(layer);
            Arg rot = xform.get("rot");
            if (rot.numberOr(0) % (360 / turns) != 0) {
                throw rot.wrong("a multiple of " + 360 / turns);
            }
            orientation = xform.get("flipX").flagOr(false) ? orientation.mirroredX(turns) : orientation;
            orientation = xform.get("flipY").flagOr(false) ? orientation.mirroredY(turns) : orientation;
            orientation = orientation.turned((int) (rot.numberOr(0) % 360) * turns / 360, turns);
        }
        return tile.isNil() || tile.number() < 0
                ? Cell.EMPTY
                : Cell.oriented(
                        layer.cellFor(tile.whole())
                                .orElseThrow(() -> tile.wrong("the number of a tile in the layer's sheets, or nil")),
                        orientation);
    }
}
