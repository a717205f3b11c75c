package org.tilewright.assets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.model.GridSheet;
import org.tilewright.model.ImageCut;
import org.tilewright.model.Material;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.values.AssetPath;

/** How images are cut into tiles and frames. */
class CutsTest {
    private static Pixels blank(int width, int height) {
        return new Pixels(width, height, new int[width * height]);
    }

    private static List<Integer> cutOf(GridSheet sheet) {
        return List.of(sheet.getTileWidth(), sheet.getTileHeight(), sheet.getColumns(), sheet.getRows());
    }

    @ParameterizedTest
    @CsvSource({
        "tiles_16x16,128,64,16,16",
        "tiles-8X12,64,48,8,12",
        "cave_256x128,256,128,16,16",
        "a_256x256_32x32,256,256,32,32",
        "plain,72,120,24,24",
        "plain,1024,1024,32,32",
        "plain,50,50,16,16",
        "tiny,5,9,5,5",
        "zero_0x0,32,32,16,16"
    })
    void aSizeInTheNameComesBeforeAGuess(String name, int width, int height, int tileWidth, int tileHeight) {
        GridSheet sheet = Cuts.sheetFor(new AssetPath(name + ".png"), blank(width, height), Optional.empty());

        assertThat(cutOf(sheet)).containsExactly(tileWidth, tileHeight, width / tileWidth, height / tileHeight);
    }

    @Test
    void theGridThatWasSetComesBeforeTheName() {
        ImageCut cut = ModelFactory.eINSTANCE.createImageCut();
        cut.setCellWidth(10);
        cut.setCellHeight(20);
        cut.setMargin(1);
        cut.setSpacing(2);

        assertThat(cutOf(Cuts.sheetFor(new AssetPath("a_16x16.png"), blank(36, 44), Optional.of(cut))))
                .containsExactly(10, 20, 3, 2);
    }

    @Test
    void aSheetOfOver256ColumnsNumbersItsTiles() {
        GridSheet sheet = Cuts.sheetFor(new AssetPath("a_2x2.png"), blank(600, 4), Optional.empty());

        assertThat(Sheets.addressAt(sheet, 599)).isEqualTo(599);
    }

    @Test
    void aMaterialsFramesAreItsCountsElseTheWholeImage() {
        Material material = ModelFactory.eINSTANCE.createMaterial();
        material.setTexture(new AssetPath("a_4x4.png"));
        assertThat(Cuts.frames(material, blank(12, 8), Optional.empty())).containsExactly(new CellRect(0, 0, 12, 8));

        material.setColumns(2);
        assertThat(Cuts.frames(material, blank(12, 8), Optional.empty()))
                .containsExactly(new CellRect(0, 0, 6, 8), new CellRect(6, 0, 6, 8));
    }

    @Test
    void sliceFindsSeparateShapesInReadingOrder() {
        String art = String.join("", "....###.", "#...#...", ".#..#.#.", "........", "##.....#");
        Pixels image = new Pixels(8, 5, art.chars().map(c -> c == '#' ? -1 : 0).toArray());

        assertThat(Islands.of(image))
                .containsExactly(
                        new CellRect(0, 1, 2, 2),
                        new CellRect(4, 0, 3, 3),
                        new CellRect(0, 4, 2, 1),
                        new CellRect(7, 4, 1, 1));
    }
}
