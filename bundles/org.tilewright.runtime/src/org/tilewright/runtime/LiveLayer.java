package org.tilewright.runtime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Vector2dc;
import org.tilewright.assets.Assets;
import org.tilewright.assets.LayerArt;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tile;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.grid.LayerSpace;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.values.AssetPath;
import org.tilewright.tiles.collision.TileCollider;
import org.tilewright.tiles.terrain.LayerEditor;

/** A tile layer that scripts read and write. Writes gather until something needs the model. */
final class LiveLayer {
    static final int SHEET = 65536;

    private static final int SAMPLED_CHUNKS = 64;

    final Tilemap layer;

    private final Assets assets;
    private @Nullable LayerEditor editor;
    private List<SheetRef> slots = List.of();
    private List<SheetRef> sheets = List.of();
    private @Nullable LayerArt art;
    private @Nullable LiveTerrains terrains;
    private @Nullable Boolean navigation;

    /** Whether the editor has terrain whose tiles are still to be chosen. */
    private boolean retiling;

    // Scripts ask of the same few tiles again and again.
    private final Map<Integer, Optional<Integer>> numbers = new HashMap<>();
    private final Map<Integer, Optional<Integer>> cells = new HashMap<>();
    private final Map<Integer, Optional<Tile>> settings = new HashMap<>();

    LiveLayer(Tilemap layer, Assets assets) {
        this.layer = layer;
        this.assets = assets;
    }

    LayerEditor editor() {
        if (retiling) {
            flush();
        }
        return painter();
    }

    /** Has some cells retiled before any tile is next read or set. */
    void retileLater(CellRect area) {
        painter().retile(area);
        retiling = true;
    }

    /** The editor, with tiles that may still be due for retiling. */
    LayerEditor painter() {
        LayerEditor open = editor;
        if (open == null) {
            open = assets.editor(layer);
            editor = open;
        }
        return open;
    }

    /** Gives the model, with all that has been written. */
    Tilemap flush() {
        LayerEditor open = editor;
        if (open != null) {
            editor = null;
            retiling = false;
            open.content().applyTo(layer);
        }
        return layer;
    }

    /** Drops what is known of its sheets, after they or its settings have changed. */
    void forget() {
        flush();
        sheets = List.of();
        art = null;
        Stream.of(numbers, cells, settings).forEach(Map::clear);
    }

    /** Takes content from another copy of the layer, whose slots may differ. */
    void replace(LayerContent content) {
        forget();
        layer.getSlots().clear();
        layer.getTerrainSlots().clear();
        content.applyTo(layer);
    }

    boolean contains(CellPoint at) {
        return layer.getBounds().contains(at.x(), at.y());
    }

    int cell(CellPoint at) {
        if (retiling) {
            flush();
        }
        LayerEditor open = editor;
        return !contains(at)
                ? Cell.EMPTY
                : open == null ? layer.getCells().get(at.x(), at.y()) : open.cellAt(at.x(), at.y());
    }

    /** In the order that tile numbers count them: the tileset's, and then any others that the layer draws from. */
    List<SheetRef> sheets() {
        AssetPath path = layer.getTileset();
        if (sheets.isEmpty() || slots.size() != layer.getSlots().size()) {
            slots = SheetRef.slotsOf(layer);
            terrains = null;
            navigation = null;
            Stream<SheetRef> own = path == null
                    ? Stream.empty()
                    : assets.tileset(path).stream()
                            .flatMap(found -> found.getSheets().stream())
                            .map(sheet -> new SheetRef(path, sheet.getId()));
            List<SheetRef> all = Stream.concat(own, slots.stream()).distinct().toList();
            sheets = all.isEmpty() ? List.of(SheetRef.MATERIAL) : all;
        }
        return sheets;
    }

    Optional<Sheet> sheet(int number) {
        return number < 0 || number >= sheets().size() ? Optional.empty() : assets.sheet(layer, sheets().get(number));
    }

    /** The number of a cell's sheet, or -1. */
    int sheetOf(int cell) {
        int slot = Cell.slot(cell);
        if (slot > layer.getSlots().size()) {
            flush();
        }
        List<SheetRef> all = sheets();
        return slot < 1 || slot > slots.size() ? -1 : all.indexOf(slots.get(slot - 1));
    }

    Optional<Integer> number(int cell) {
        return numbers.computeIfAbsent(cell, this::findNumber);
    }

    private Optional<Integer> findNumber(int cell) {
        int sheet = sheetOf(cell);
        return sheet(sheet)
                .map(it -> Sheets.indexOf(it, Cell.address(cell)))
                .filter(index -> index >= 0)
                .map(index -> sheet * SHEET + index);
    }

    /** The upright cell for a tile's number, if there is such a tile. */
    Optional<Integer> cellFor(int number) {
        return cells.computeIfAbsent(number, this::findCell);
    }

    private Optional<Integer> findCell(int number) {
        return sheet(number / SHEET)
                .filter(sheet -> number % SHEET < Sheets.count(sheet))
                .map(sheet -> Sheets.addressAt(sheet, number % SHEET))
                .filter(address -> address >= 0)
                .map(address -> Cell.of(editor().slotOf(sheets().get(number / SHEET)), address));
    }

    Optional<Tile> settings(int cell) {
        return settings.computeIfAbsent(cell, this::findSettings);
    }

    private Optional<Tile> findSettings(int cell) {
        return sheet(sheetOf(cell))
                .flatMap(sheet -> Sheets.tile(sheet, Sheets.settingsAddress(sheet, Cell.address(cell))));
    }

    List<String> tags(int cell) {
        return settings(cell).<List<String>>map(Tile::getTags).orElse(List.of());
    }

    LayerArt art() {
        LayerArt known = art;
        if (known == null || known.sheets().size() != flush().getSlots().size()) {
            art = known = assets.art(flush(), SheetRef.slotsOf(layer));
        }
        return known;
    }

    Optional<TileCollider> collider(int cell, CollisionRole role) {
        LayerArt known = art;
        return (known != null && Cell.slot(cell) <= known.sheets().size() ? known : art())
                .collider(cell)
                .filter(it -> it.contact().role() == role);
    }

    /** Of a large layer it decodes only some chunks, from all over it, so that a game starts at once. */
    boolean hasSolidTiles() {
        List<Chunk> chunks = new ArrayList<>();
        flush().getCells().forEachChunk((x, y, chunk) -> chunks.add(chunk));
        int step = Math.ceilDiv(chunks.size(), SAMPLED_CHUNKS) | 1;
        return IntStream.iterate(0, i -> i < chunks.size(), i -> i + step)
                .mapToObj(chunks::get)
                .anyMatch(chunk -> chunk.values()
                        .anyMatch(cell -> collider(cell, CollisionRole.SOLID).isPresent()));
    }

    LayerSpace space() {
        return assets.space(layer);
    }

    Optional<CellPoint> cellAt(Vector2dc point) {
        return space().cellAt(point).filter(this::contains);
    }

    LiveTerrains terrains() {
        // New sheets may have brought new terrains.
        sheets();
        LiveTerrains known = terrains;
        if (known == null) {
            terrains = known = new LiveTerrains(this, assets);
        }
        return known;
    }

    /** Whether any tile of its sheets says where it can be walked on. */
    boolean hasNavigation() {
        int count = sheets().size();
        Boolean known = navigation;
        if (known == null) {
            known = IntStream.range(0, count)
                    .mapToObj(this::sheet)
                    .flatMap(Optional::stream)
                    .anyMatch(sheet -> sheet.getTiles().stream()
                            .anyMatch(tile -> !tile.getNavigation().isEmpty()));
            navigation = known;
        }
        return known;
    }

    /** Erases what falls outside. */
    void setBounds(CellRect next) {
        CellRect old = layer.getBounds();
        Stream.of(
                        new CellRect(old.x(), old.y(), old.width(), Math.max(0, next.y() - old.y())),
                        new CellRect(old.x(), old.y(), Math.max(0, next.x() - old.x()), old.height()),
                        new CellRect(old.x(), next.bottom(), old.width(), Math.max(0, old.bottom() - next.bottom())),
                        new CellRect(next.right(), old.y(), Math.max(0, old.right() - next.right()), old.height()))
                .forEach(outside -> editor().fill(outside.intersection(old), Cell.EMPTY, false));
        editor().setBounds(next, false);
        flush();
    }
}
