package org.tilewright.editing.paint;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.Property;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tilemap;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellEditor;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellProperty;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Sheets;
import org.tilewright.tiles.terrain.LayerEditor;

/** The commands that change a layer's cells without a tool. Each is one step. */
public final class LayerEdits {
    private final OpenProject project;

    public LayerEdits(OpenProject project) {
        this.project = project;
    }

    /** Gives every cell the tile that its terrain's rules now ask for. */
    public void retileAll(Tilemap layer) {
        project.history().edit("Retile All", () -> {
            LayerEditor editor = project.assets().editor(layer);
            editor.retile(layer.getBounds());
            editor.content().applyTo(layer);
        });
    }

    /** Sets whether cells beyond the bounds count as filled, and retiles the border to match. */
    public void setFilledBeyondBounds(Tilemap layer, boolean filled) {
        project.history().edit("Set Filled Beyond Bounds", () -> {
            layer.setFilledBeyondBounds(filled);
            CellRect bounds = layer.getBounds();
            LayerEditor editor = project.assets().editor(layer);
            editor.retile(new CellRect(bounds.x(), bounds.y(), bounds.width(), 1));
            editor.retile(new CellRect(bounds.x(), bounds.bottom() - 1, bounds.width(), 1));
            editor.retile(new CellRect(bounds.x(), bounds.y(), 1, bounds.height()));
            editor.retile(new CellRect(bounds.right() - 1, bounds.y(), 1, bounds.height()));
            editor.content().applyTo(layer);
        });
    }

    /** The different extras that some cells have, empty cells aside. More than one is "mixed". */
    public static Set<CellExtras> extrasOf(Tilemap layer, CellSet cells) {
        Set<CellExtras> found = new LinkedHashSet<>();
        cells.within(layer.getBounds()).forEach(at -> {
            if (layer.getCells().get(at.x(), at.y()) != Cell.EMPTY) {
                found.add(layer.getCells().extras(at.x(), at.y()));
            }
        });
        return found;
    }

    /** Changes the extras of those of some cells that hold a tile. */
    public void changeExtras(String label, Tilemap layer, CellSet cells, UnaryOperator<CellExtras> change) {
        CellGrid before = layer.getCells();
        CellEditor editor = before.edit();
        cells.within(layer.getBounds())
                .forEach(at -> editor.set(
                        at.x(), at.y(), before.get(at.x(), at.y()), change.apply(before.extras(at.x(), at.y()))));
        project.history().edit(label, () -> layer.setCells(editor.toGrid()));
    }

    /** Gives some cells a property, in place of any of its name. */
    public void setProperty(Tilemap layer, CellSet cells, Property property) {
        CellProperty value = CellProperty.of(property);
        changeExtras(
                "Set Cell Property",
                layer,
                cells,
                extras -> extras.withProperties(Stream.concat(without(extras, value.name()), Stream.of(value))
                        .sorted(Comparator.comparing(CellProperty::name))
                        .toList()));
    }

    public void removeProperty(Tilemap layer, CellSet cells, String name) {
        changeExtras(
                "Remove Cell Property",
                layer,
                cells,
                extras -> extras.withProperties(without(extras, name).toList()));
    }

    private static Stream<CellProperty> without(CellExtras extras, String name) {
        return extras.properties().stream().filter(each -> !each.name().equals(name));
    }

    /** A property of a cell, to read only: the cell's own, else its tile's, else its tileset's. */
    public Optional<Property> property(Tilemap layer, CellPoint at, String name) {
        int cell = layer.getCells().get(at.x(), at.y());
        Optional<Sheet> sheet = LayerContent.of(layer)
                .sheetOf(cell)
                .flatMap(ref -> project.assets().sheet(layer, ref));
        return Stream.of(
                        layer.getCells().extras(at.x(), at.y()).properties().stream()
                                .map(CellProperty::toProperty),
                        sheet.flatMap(found -> Sheets.tile(found, Cell.address(cell))).stream()
                                .flatMap(tile -> tile.getProperties().stream()),
                        sheet.stream()
                                .flatMap(found -> found.eContainer() instanceof Tileset tileset
                                        ? tileset.getProperties().stream()
                                        : Stream.<Property>empty()))
                .flatMap(properties -> properties)
                .filter(property -> property.getName().equals(name))
                .findFirst();
    }
}
