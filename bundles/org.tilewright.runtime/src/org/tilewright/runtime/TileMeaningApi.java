package org.tilewright.runtime;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellProperty;
import org.tilewright.model.grid.LayerSpace;
import org.tilewright.model.tree.TerrainRef;
import org.tilewright.model.tree.TypedProperties;
import org.tilewright.runtime.lua.Arg;
import org.tilewright.runtime.lua.Binding;
import org.tilewright.runtime.lua.TableType;
import org.tilewright.runtime.lua.Values;
import org.tilewright.tiles.paths.Pathfinder;
import org.tilewright.tiles.terrain.TerrainInfo;
import org.tilewright.tiles.terrain.TerrainProperties;

/** What a tilemap's cells mean: collision, tags, properties, terrains and paths. */
final class TileMeaningApi {
    private TileMeaningApi() {}

    static void declare(Api api, Binding<LiveLayer> it) {
        it.method(
                "solid(x: integer, y: integer): boolean",
                "Whether the tile blocks from every side.",
                "print(tm:solid(0, 0))",
                (layer, in) ->
                        layer.collider(cell(layer, in), CollisionRole.SOLID).isPresent());
        it.method(
                "oneWay(x: integer, y: integer): boolean",
                "Whether it blocks only from above.",
                "print(tm:oneWay(0, 0))",
                (layer, in) ->
                        layer.collider(cell(layer, in), CollisionRole.ONE_WAY).isPresent());
        it.method(
                "area(x: integer, y: integer): string?",
                "The name of its area.",
                "print(tm:area(0, 0))",
                (layer, in) -> layer.collider(cell(layer, in), CollisionRole.AREA)
                        .map(found -> found.contact().area()));
        it.method(
                "tags(x: integer, y: integer): Tag[]?",
                "Its tags, or nil off the map.",
                "print(#tm:tags(0, 0))",
                (layer, in) -> layer.contains(TilemapApi.at(in)) ? layer.tags(cell(layer, in)) : null);
        it.method(
                "hasTag(x: integer, y: integer, tag: Tag): boolean",
                "Whether it has a tag.",
                "print(tm:hasTag(0, 0, 'ice'))",
                (layer, in) -> layer.tags(cell(layer, in)).contains(in.at(2).text()));
        it.method(
                "property(x: integer, y: integer, name: PropertyName): any",
                "The cell's own, else its tile's, its terrain's or its tileset's.",
                "print(tm:property(0, 0, 'damage'))",
                (layer, in) -> property(api, layer, TilemapApi.at(in), in.at(2).text()));
        it.action(
                "setProperty(x: integer, y: integer, name: PropertyName, value: any)",
                "Keeps a string, number or boolean on a placed tile. Nil removes it.",
                "tm:set(0, 0, 1); tm:setProperty(0, 0, 'hits', 3)",
                (layer, in) -> setProperty(layer, TilemapApi.at(in), in.at(2).text(), in.at(3)));
        declareTerrains(it);
        TableType route = it.table("PathOptions")
                .key(
                        "diagonal: boolean?",
                        "Whether steps may be diagonal, which they may unless told. None cuts a wall's corner.")
                .key("avoid: Tag[]?", "Tiles with these tags count as walls.")
                .key("cost: table<Tag, number>?", "Makes tiles with a tag that many times as dear as plain floor.")
                .key("layers: Tilemap[]?", "Other layers whose walls and tags count too.");
        it.method(
                "path(from: position, to: position, options: PathOptions?): vec2[]?, boolean",
                "The cheapest route as the middles of cells, with both ends, and whether it arrives. Walled "
                        + "off, it ends as near as it can. From off the map it is nil.",
                "local path, reached = tm:path(node, vec2(9, -1), { avoid = { 'water' }, cost = { mud = 3 } })",
                (layer, in) -> path(api, layer, in, in.at(2).options(route)));
    }

    private static void declareTerrains(Binding<LiveLayer> it) {
        it.method(
                "terrain(x: integer, y: integer): TerrainName?",
                "The name of a cell's terrain.",
                "print(tm:terrain(0, 0))",
                (layer, in) -> Optional.of(TilemapApi.at(in))
                        .filter(layer::contains)
                        .flatMap(at -> layer.terrains().at(at.x(), at.y()))
                        .map(TerrainInfo::name));
        it.action(
                "setTerrain(x: integer, y: integer, name: TerrainName?)",
                "Paints or erases a terrain, and retiles the neighbours.",
                "tm:setTerrain(3, 2, 'Grass')",
                (layer, in) -> setTerrain(layer, TilemapApi.at(in), in.at(2)));
        it.action(
                "autotile(x0: integer?, y0: integer?, x1: integer?, y1: integer?)",
                "Retiles a rectangle and its border, or everything.",
                "tm:autotile(0, 0, 15, 9)",
                (layer, in) -> {
                    layer.editor()
                            .retile(
                                    in.values().narg() == 0
                                            ? layer.layer.getBounds()
                                            : TilemapApi.rectangle(layer, in));
                    layer.flush();
                });
    }

    private static int cell(LiveLayer layer, Binding.Args in) {
        return layer.cell(TilemapApi.at(in));
    }

    private static Optional<LuaValue> property(Api api, LiveLayer layer, CellPoint at, String name) {
        int cell = layer.cell(at);
        if (cell == Cell.EMPTY) {
            return Optional.empty();
        }
        List<CellProperty> own = layer.flush().getCells().extras(at.x(), at.y()).properties();
        return api.property(own.stream().map(CellProperty::toProperty).toList(), name)
                .or(() -> layer.settings(cell).flatMap(tile -> api.property(tile.getProperties(), name)))
                .or(() -> layer.sheet(layer.sheetOf(cell))
                        .flatMap(sheet -> sheet.eContainer() instanceof Tileset tileset
                                ? api.property(
                                                TerrainProperties.of(
                                                        tileset,
                                                        () -> layer.editor().terrainAt(at.x(), at.y())),
                                                name)
                                        .or(() -> api.property(tileset.getProperties(), name))
                                : Optional.empty()));
    }

    private static void setProperty(LiveLayer layer, CellPoint at, String name, Arg value) {
        Optional<Object> held = switch (value.value().type()) {
            case LuaValue.TNIL -> Optional.empty();
            case LuaValue.TBOOLEAN -> Optional.of(value.flag());
            case LuaValue.TNUMBER ->
                Optional.of(value.value().isinttype() ? (Object) value.value().toint() : (Object) value.number());
            case LuaValue.TSTRING -> Optional.of(value.text());
            default -> throw value.wrong("a string, a number, a boolean or nil");
        };
        int cell = layer.cell(at);
        if (cell != Cell.EMPTY) {
            CellGrid cells = layer.flush().getCells();
            CellExtras extras = cells.extras(at.x(), at.y());
            layer.layer.setCells(cells.edit()
                    .set(
                            at.x(),
                            at.y(),
                            cell,
                            extras.withProperties(Stream.concat(
                                            extras.properties().stream()
                                                    .filter(each -> !each.name().equals(name)),
                                            held.map(it -> CellProperty.of(TypedProperties.of(name, it))).stream())
                                    .toList()))
                    .toGrid());
        }
    }

    private static void setTerrain(LiveLayer layer, CellPoint at, Arg name) {
        LiveTerrains all = layer.terrains();
        Optional<TerrainRef> terrain = name.isNil()
                ? Optional.empty()
                : Optional.of(all.named(name.text()).orElseThrow(() -> name.wrong("nil or one of " + all.names())));
        if (layer.contains(at)) {
            all.set(at, terrain);
        }
    }

    private static Optional<Varargs> path(Api api, LiveLayer layer, Binding.Args in, Arg options) {
        Map<String, Double> costs = new HashMap<>();
        options.get("cost")
                .keys()
                .forEach(tag -> costs.put(tag, options.get("cost").get(tag).number(0.001, 1e6)));
        options.get("avoid").items().forEach(tag -> costs.put(tag.text(), Double.POSITIVE_INFINITY));
        TileGround ground = new TileGround(
                Stream.concat(
                                Stream.of(layer),
                                options.get("layers").items().stream().map(each -> TilemapApi.layer(api, each)))
                        .toList(),
                costs);
        LayerSpace space = layer.space();
        Optional<CellPoint> goal = space.cellAt(Api.position(in.at(1)));
        boolean diagonal = options.get("diagonal").flagOr(true);
        try {
            return layer.cellAt(Api.position(in.at(0)))
                    .flatMap(from -> goal.map(to ->
                            Pathfinder.find(space.geometry(), layer.layer.getBounds(), ground, from, to, diagonal)))
                    .map(route -> Values.all(
                            route.cells().stream()
                                    .map(at -> api.of(space.centreOf(at.x(), at.y())))
                                    .toList(),
                            route.reached()));
        } catch (IllegalArgumentException e) {
            throw new LuaError("tm:path: " + e.getMessage());
        } finally {
            api.game.lua.checkTime();
        }
    }
}
