package org.tilewright.runtime;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.tilewright.assets.Assets;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.Lattice;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.TerrainRef;
import org.tilewright.tiles.terrain.LayerEditor;
import org.tilewright.tiles.terrain.TerrainInfo;

/** The terrains that scripts read and paint on a layer: those of every tileset that it draws from. */
final class LiveTerrains {
    /** How far from a cell a terrain can be, and still be retiled with it. */
    private static final int REACH = 2;

    private final LiveLayer layer;
    private final Map<TerrainRef, TerrainInfo> all = new LinkedHashMap<>();

    /** Those whose tiles can depend on the order of painting, and not on their shape alone. */
    private final Set<TerrainInfo> ordered = new HashSet<>();

    LiveTerrains(LiveLayer layer, Assets assets) {
        this.layer = layer;
        Lattice lattice = GridGeometry.of(assets.grid(layer.layer)).lattice();
        layer.sheets().stream()
                .filter(sheet -> !sheet.equals(SheetRef.MATERIAL))
                .map(SheetRef::tileset)
                .distinct()
                .forEach(path -> assets.terrains(path, lattice)
                        .all()
                        .forEach(each -> all.put(new TerrainRef(path, each.id()), each)));
        all.values().stream()
                .filter(it -> it.atCorners()
                        || it.shapes().stream()
                                .anyMatch(shape -> it.at(shape).tiles().isEmpty()))
                .forEach(ordered::add);
    }

    List<String> names() {
        return all.values().stream().map(TerrainInfo::name).toList();
    }

    Optional<TerrainRef> named(String name) {
        return all.entrySet().stream()
                .filter(each -> each.getValue().name().equals(name))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    Optional<TerrainInfo> at(int x, int y) {
        return layer.painter().terrainAt(x, y).flatMap(ref -> Optional.ofNullable(all.get(ref)));
    }

    /** Paints or erases a cell. It is retiled later, with others, if that gives the same tiles. */
    void set(CellPoint at, Optional<TerrainRef> terrain) {
        CellRect area = CellRect.spanning(at, at);
        boolean now = !ordered.isEmpty()
                && (terrain.isPresent() && ordered.contains(all.get(terrain.get())) || anyOrdered(area.grown(REACH)));
        LayerEditor editor = now ? layer.editor() : layer.painter();
        if (terrain.isPresent()) {
            editor.paint(area, terrain.get());
        } else if (editor.isTiledByCell(editor.cellAt(at.x(), at.y()))) {
            editor.removeTerrain(area);
        } else {
            editor.removeCorners(area);
        }
        layer.retileLater(area);
        if (now) {
            layer.flush();
        }
    }

    private boolean anyOrdered(CellRect area) {
        return IntStream.range(0, (int) area.area())
                .anyMatch(i -> at(area.x() + i % area.width(), area.y() + i / area.width())
                        .filter(ordered::contains)
                        .isPresent());
    }
}
