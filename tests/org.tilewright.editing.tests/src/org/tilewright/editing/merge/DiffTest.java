package org.tilewright.editing.merge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.tilewright.editing.Editing;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.Document;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Tileset;
import org.tilewright.model.WholeProperty;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.files.Documents;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.TileSettings;
import org.tilewright.model.tree.TypedProperties;

class DiffTest extends Editing {
    private List<String> since(Document before, Document now) {
        return Diff.between(before, now).stream().map(Difference::toString).toList();
    }

    @Test
    void nodesValuesAndPropertiesAreNamed() {
        Node chest = Nodes.create("Chest");
        Node door = Nodes.create("Door");
        edit(() -> {
            door.getProperties().addAll(List.of(TypedProperties.of("hp", 1), TypedProperties.of("old", "a")));
            session.scene().getRoot().getChildren().addAll(List.of(chest, door, Nodes.create("Gone")));
        });
        Scene before = EcoreUtil.copy(session.scene());
        edit(() -> {
            session.scene().getRoot().getChildren().removeLast();
            door.setX(2.5);
            ((WholeProperty) door.getProperties().getFirst()).setValue(3);
            door.getProperties().set(1, TypedProperties.of("locked", true));
            door.getChildren().addAll(List.of(chest, Nodes.create("Sign")));
            door.getChildren().getLast().getChildren().add(Nodes.create("Text"));
        });

        assertThat(since(before, session.scene()))
                .containsExactly(
                        "~ level/Door: x changed from \"0\" to \"2.5\"",
                        "~ level/Door, the property hp: value changed from \"1\" to \"3\"",
                        "+ level/Door: the property locked (\"true\") was added",
                        "- level/Door: the property old (\"a\") was removed",
                        "~ level/Door/Chest: moved here from level",
                        "+ level/Door/Sign: added, with 1 node under it",
                        "- level/Gone: removed");
    }

    @Test
    void cellsArePaintedErasedOrChanged() {
        given("012.", "3...");
        Scene before = EcoreUtil.copy(session.scene());
        given("0.55", "3.55");

        assertThat(since(before, session.scene()))
                .containsExactly(
                        "+ level/Ground: 3 cells were painted, from 2, 0 to 3, 1",
                        "- level/Ground: 1 cell was erased, at 1, 0",
                        "~ level/Ground: 1 cell was changed, at 2, 0");
    }

    @Test
    void cellsAreComparedByTheirSheetsAndTheirExtras() throws IOException {
        SheetRef stone = disk.addTileset("stone", ART);
        given("000");
        Scene before = EcoreUtil.copy(session.scene());
        edit(() -> {
            ground.getSlots().addFirst(stone.toSlot());
            ground.setCells(ground.getCells()
                    .edit()
                    .set(1, 0, Cell.of(2, 0))
                    .set(2, 0, Cell.of(2, 0), new CellExtras(1, 0, 1, List.of()))
                    .toGrid());
        });

        List<CellPoint> changed = new ArrayList<>();
        Diff.between(before, session.scene()).forEach(each -> each.cells().forEach(changed::add));
        assertThat(changed).containsExactly(new CellPoint(0, 0), new CellPoint(2, 0));
    }

    @Test
    void aTilesetsTilesAreNamed() {
        TileSettings settings = new TileSettings(tileset().getSheets().getFirst());
        settings.of(address(5)).setPriority(2);
        settings.finish();
        Tileset before = EcoreUtil.copy(tileset());
        tileset().getSheets().getFirst().getTiles().getFirst().setCollision(CollisionShape.FULL);

        assertThat(since(before, tileset()))
                .containsExactly("~ the sheet, tile 5: collision changed from \"none\" to \"full\"");
    }

    @Test
    void aFileReadAgainHasNoDifferences() throws IOException {
        given("0123");
        Path file = session.resource().file();

        assertThat(since(Documents.read(Documents.write(session.scene(), file), file), session.scene()))
                .isEmpty();
    }
}
