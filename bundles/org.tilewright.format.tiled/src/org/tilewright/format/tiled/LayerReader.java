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
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellEditor;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.Ids;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlElement;

/** Reads a map's layers and groups as nodes. */
final class LayerReader {
    static final int MAX_SIDE = 65536;
    /** In all of a map's layers together. */
    static final long MAX_CELLS = 1L << 30;

    private static final double MAX_OFFSET = 1e8;

    private final String source;
    private final Grid grid;
    private final TileTable tiles;
    private final Omissions omissions;
    private final SubMonitor progress;
    private final Set<String> keys = new HashSet<>();
    private int layersRead;
    private long cellsRead;

    LayerReader(String source, Grid grid, TileTable tiles, Omissions omissions, SubMonitor progress) {
        this.source = source;
        this.grid = grid;
        this.tiles = tiles;
        this.omissions = omissions;
        this.progress = progress;
    }

    void readChildren(XmlElement parent, Node into) throws ProblemException {
        for (XmlElement child : parent.children()) {
            String name = child.attribute("name", "");
            switch (child.name()) {
                case "layer" -> {
                    Node node = node(child);
                    node.setZ(layersRead++ / 10.0);
                    node.getComponents().add(tilemap(child));
                    into.getChildren().add(node);
                }
                case "group" -> {
                    Node node = node(child);
                    into.getChildren().add(node);
                    readChildren(child, node);
                }
                case "objectgroup" -> omissions.add(child, "the object layer \"" + name + "\"");
                case "imagelayer" -> omissions.add(child, "the image layer \"" + name + "\"");
                default -> {}
            }
        }
    }

    private Node node(XmlElement layer) throws ProblemException {
        omissions.check(layer);
        Node node = Nodes.create(layer.attribute("name", ""));
        // Maps from before Tiled 1.2 have no layer ids.
        String key = "layer " + layer.attribute("id", node.getName());
        while (!keys.add(key)) {
            key += " " + keys.size();
        }
        node.setId(Ids.derived(source, key));
        node.setX(layer.number("offsetx", -MAX_OFFSET, MAX_OFFSET, 0) / grid.getCellWidth());
        node.setY((0 - layer.number("offsety", -MAX_OFFSET, MAX_OFFSET, 0)) / grid.getCellWidth());
        node.setVisible(layer.whole("visible", 0, 1, 1) == 1);
        node.setLocked(layer.whole("locked", 0, 1, 0) == 1);
        node.setOpacity(layer.number("opacity", 0, 1, 1));
        Attributes.color(layer, "tintcolor").ifPresent(node::setTint);
        return node;
    }

    private Tilemap tilemap(XmlElement layer) throws ProblemException {
        TileTable.Translator translator = tiles.new Translator((tileset, id) -> omissions.addOnce(
                layer,
                tileset.sheet().toString(),
                "tile " + id + " is not in the tileset \"" + tileset.name()
                        + "\"; cells of such tiles are kept, and draw nothing"));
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
        List<SheetRef> slots =
                translator.slots().stream().map(TilesetReader.Imported::sheet).toList();
        new LayerContent(slots, cells.toGrid(), bounds.isEmpty() ? area(layer) : bounds).applyTo(tilemap);
        Optional<TilesetReader.Imported> main =
                translator.slots().stream().findFirst().or(tiles::first);
        main.ifPresent(tileset -> tilemap.setTileset(tileset.sheet().tileset()));
        if (main.isEmpty() || !EcoreUtil.equals(main.get().grid(), grid)) {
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
        int[] row = new int[Math.max(1, area.width())];
        try (TileData ids = TileData.open(data, holder)) {
            for (int y = 0; y < area.height(); y++) {
                int found = ids.read(row, area.width());
                if (found < area.width()) {
                    throw holder.problem(expected + ((long) y * area.width() + found));
                }
                for (int x = 0; x < found; x++) {
                    row[x] = translator.cell(row[x]);
                }
                cells.setRow(area.x(), area.y() + y, row, found);
                if ((area.y() + y + 1) % Chunk.SIDE == 0) {
                    cells.pack();
                    progress.setWorkRemaining(100).split(1);
                }
            }
            if (ids.read(row, 1) > 0) {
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
