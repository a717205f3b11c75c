package org.tilewright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.eclipse.swt.widgets.Label;
import org.junit.jupiter.api.Test;
import org.tilewright.fixtures.AsepriteFile;
import org.tilewright.fixtures.TileSheet;

class AsepriteTest extends InProject {
    private void saveForest(int... cells) throws IOException {
        new AsepriteFile(48, 16, 32)
                .tileset(0, "Plants", TileSheet.clashing(16, 4, 1))
                .tilemapLayer("Leaves", AsepriteFile.VISIBLE, 0)
                .tiles(0, 0, 0, 3, cells)
                .write(project.files().folder().resolve("forest.aseprite"));
    }

    @Test
    void aDroppedFileIsFollowedUntilItIsPaintedOnAndAgainOnRequest() throws IOException {
        saveForest(1, 2, 3);
        Desk.dragAndDrop(Widgets.row("Assets", "forest.aseprite  (has tilemap layers)", 0), world(2, -2));
        expectPixel(world(3.4, -2.4), TileSheet.color(2));
        saveForest(1, 3, 3);
        expectPixel(world(3.4, -2.4), TileSheet.color(3));

        Desk.click(Widgets.tab("Tiles"));
        Desk.click(Widgets.row("Tiles", "Leaves", 0));
        Desk.press("e");
        Desk.click(cell(1, 0));
        Desk.click(Widgets.row("Hierarchy", "forest", 0));
        expectPixel(world(3.4, -2.4), TileSheet.color(23));
        Desk.until(
                () -> assertThat(Widgets.all(Label.class).map(Label::getText)).contains("Painted here: Leaves"));
        Desk.click(Widgets.button("Use the File's Tiles"));
        expectPixel(world(3.4, -2.4), TileSheet.color(3));
    }
}
