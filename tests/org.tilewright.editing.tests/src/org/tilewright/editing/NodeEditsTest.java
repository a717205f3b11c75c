package org.tilewright.editing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.editing.nodes.NodeEdits;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellProperty;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.TypedProperties;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.NodeRef;

class NodeEditsTest extends Editing {
    @Test
    void aCopiedCellsReferenceLeadsToTheCopyAndOneToAnotherNodeStays() {
        CellProperty own = CellProperty.of(
                TypedProperties.of("own", new NodeRef(Nodes.of(ground).getId())));
        CellProperty other = CellProperty.of(
                TypedProperties.of("other", new NodeRef(Nodes.of(props).getId())));
        edit(() -> ground.setCells(ground.getCells()
                .edit()
                .set(-40, 3, ART.cell(1), CellExtras.NONE.withProperties(List.of(own, other)))
                .toGrid()));

        new NodeEdits(session).duplicate(List.of(Nodes.of(ground)));

        Node copy = session.selection().getFirst();
        assertThat(copy.getId()).isNotEqualTo(own.value());
        assertThat(Nodes.component(copy, Tilemap.class)
                        .orElseThrow()
                        .getCells()
                        .extras(-40, 3)
                        .properties())
                .extracting(CellProperty::value)
                .containsExactly(copy.getId(), other.value());
        assertThat(ground.getCells().extras(-40, 3).properties()).containsExactly(own, other);
    }

    @ParameterizedTest
    @CsvSource({
        "fox_24x24, fox, 3, 2",
        "fox-72x48, fox, 0, 0",
        "fox 20x20, fox, 0, 0",
        "fox, fox, 0, 0",
        "24x24, 24x24, 3, 2"
    })
    void aDroppedImageIsCutByASizeInItsNameThatDividesIt(String stem, String name, int columns, int rows)
            throws IOException {
        TileSheet.clashing(24, 3, 2).write(folder.resolve(stem + ".png"));

        new NodeEdits(session).place(new AssetPath(stem + ".png"), new Vector2d());

        Node sprite = session.selection().getFirst();
        assertThat(sprite.getName()).isEqualTo(name);
        assertThat(List.of(
                        sprite.getMaterial().getColumns(), sprite.getMaterial().getRows()))
                .containsExactly(columns, rows);
    }
}
