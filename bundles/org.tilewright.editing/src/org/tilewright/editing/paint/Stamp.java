package org.tilewright.editing.paint;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;
import org.tilewright.assets.Assets;
import org.tilewright.assets.LayerArt;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.SavedStamp;
import org.tilewright.model.StampLayer;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellEditor;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.Lattice;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Painted;
import org.tilewright.model.tree.SheetRef;

/**
 * A block of tiles to paint with, on one layer or several. Its cells are in lattice coordinates from (0, 0), and its
 * empty ones leave what is under them.
 */
public record Stamp(List<Layer> layers, int width, int height) {
    public static final Stamp NONE = new Stamp(List.of(), 1, 1);

    /** The cells that go on one layer. A stamp with several finds each layer by its name. */
    public record Layer(String name, List<SheetRef> slots, CellGrid cells, CellGrid pins) {
        /** One in which no cell is pinned against retiling. */
        public Layer(String name, List<SheetRef> slots, CellGrid cells) {
            this(name, slots, cells, CellGrid.EMPTY);
        }
    }

    /** A block of one sheet's tiles, row by row. An address of -1 leaves a gap. */
    public static Stamp of(SheetRef sheet, int width, int... addresses) {
        CellEditor cells = CellGrid.EMPTY.edit();
        for (int i = 0; i < addresses.length; i++) {
            cells.set(i % width, i / width, addresses[i] < 0 ? Cell.EMPTY : Cell.of(1, addresses[i]));
        }
        return trimmed(List.of(new Layer("", List.of(sheet), cells.toGrid())));
    }

    /** What some layers hold in a set of cells. */
    public static Stamp copy(List<Tilemap> sources, CellSet area, GridGeometry geometry) {
        TooManyCells.checkOneByOne(area);
        return trimmed(sources.stream()
                .map(source -> {
                    LayerContent content = LayerContent.of(source);
                    CellEditor cells = CellGrid.EMPTY.edit();
                    CellEditor pins = CellGrid.EMPTY.edit();
                    area.forEach(at -> {
                        CellPoint to = geometry.toLattice(at);
                        int cell = content.cells().get(at.x(), at.y());
                        cells.set(
                                to.x(),
                                to.y(),
                                content.sheetOf(cell).isPresent() ? cell : Cell.EMPTY,
                                content.cells().extras(at.x(), at.y()));
                        if (Painted.isPinned(content.painted().values().get(at.x(), at.y()))) {
                            pins.set(to.x(), to.y(), 1);
                        }
                    });
                    return new Layer(Nodes.of(source).getName(), content.slots(), cells.toGrid(), pins.toGrid());
                })
                .toList());
    }

    public static Stamp of(SavedStamp saved) {
        return trimmed(saved.getLayers().stream()
                .map(layer -> new Layer(
                        layer.getName(),
                        layer.getSlots().stream().map(SheetRef::of).toList(),
                        layer.getCells(),
                        layer.getPins()))
                .toList());
    }

    public SavedStamp saved(String name) {
        SavedStamp saved = ModelFactory.eINSTANCE.createSavedStamp();
        saved.setName(name);
        for (Layer layer : layers) {
            StampLayer copy = ModelFactory.eINSTANCE.createStampLayer();
            copy.setName(layer.name());
            layer.slots().forEach(slot -> copy.getSlots().add(slot.toSlot()));
            copy.setCells(layer.cells());
            copy.setPins(layer.pins());
            saved.getLayers().add(copy);
        }
        return saved;
    }

    private static Stamp trimmed(List<Layer> layers) {
        CellRect box = layers.stream().map(layer -> layer.cells().extent()).reduce(CellRect.NONE, CellRect::union);
        if (box.isEmpty()) {
            return NONE;
        }
        CellPoint corner = new CellPoint(box.x(), box.y());
        return new Stamp(
                corner.equals(CellPoint.ORIGIN)
                        ? layers
                        : rearranged(layers, at -> at.minus(corner), Orientation.UPRIGHT, Lattice.SQUARE),
                box.width(),
                box.height());
    }

    private static List<Layer> rearranged(
            List<Layer> layers, UnaryOperator<CellPoint> move, Orientation turn, Lattice lattice) {
        return layers.stream()
                .map(layer -> {
                    CellEditor cells = CellGrid.EMPTY.edit();
                    CellEditor pins = CellGrid.EMPTY.edit();
                    forEachCell(layer.cells(), (at, cell) -> {
                        CellPoint to = move.apply(at);
                        CellExtras extras =
                                layer.cells().extras(at.x(), at.y()).oriented(turn, lattice.turnsInCircle());
                        cells.set(
                                to.x(),
                                to.y(),
                                turn.equals(Orientation.UPRIGHT) ? cell : turned(cell, turn, lattice),
                                extras);
                        if (layer.pins().get(at.x(), at.y()) != 0) {
                            pins.set(to.x(), to.y(), 1);
                        }
                    });
                    return new Layer(layer.name(), layer.slots(), cells.toGrid(), pins.toGrid());
                })
                .toList();
    }

    /** Visits the cells that are not empty. */
    static void forEachCell(CellGrid grid, ObjIntConsumer<CellPoint> action) {
        int[] values = new int[Chunk.AREA];
        grid.forEachChunk((chunkX, chunkY, chunk) -> {
            chunk.read(values);
            for (int i = 0; i < Chunk.AREA; i++) {
                if (values[i] != Cell.EMPTY) {
                    action.accept(
                            new CellPoint(
                                    chunkX << Chunk.SHIFT | i & Chunk.SIDE - 1,
                                    chunkY << Chunk.SHIFT | i >> Chunk.SHIFT),
                            values[i]);
                }
            }
        });
    }

    /** This with its layout and each of its tiles mirrored and turned. */
    public Stamp oriented(Orientation orientation, Lattice lattice) {
        return orientation.equals(Orientation.UPRIGHT)
                ? this
                : trimmed(rearranged(layers, at -> lattice.oriented(at, orientation), orientation, lattice));
    }

    static int turned(int cell, Orientation orientation, Lattice lattice) {
        return Cell.oriented(cell, Cell.orientation(cell).then(orientation, lattice.turnsInCircle()));
    }

    public boolean isEmpty() {
        return layers.isEmpty();
    }

    /** Whether any of its tiles is still there, as a layer would show them. */
    boolean showsOn(Tilemap target, Assets assets) {
        boolean[] shows = {false};
        for (Layer layer : layers) {
            LayerArt art = assets.art(target, layer.slots());
            layer.cells()
                    .forEachChunk((x, y, chunk) ->
                            shows[0] = shows[0] || chunk.values().anyMatch(art::shows));
        }
        return shows[0];
    }

    public boolean isOneCell() {
        return width == 1 && height == 1;
    }

    /** The addresses that this uses from one sheet. */
    public Set<Integer> addressesIn(SheetRef sheet) {
        Set<Integer> addresses = new HashSet<>();
        for (Layer layer : layers) {
            int slot = layer.slots().indexOf(sheet) + 1;
            forEachCell(layer.cells(), (at, cell) -> {
                if (Cell.slot(cell) == slot) {
                    addresses.add(Cell.address(cell));
                }
            });
        }
        return addresses;
    }
}
