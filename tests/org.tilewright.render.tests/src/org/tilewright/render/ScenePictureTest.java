package org.tilewright.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.Pictures;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.Node;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.Box;

/** A picture that is drawn in pieces has no sign of them. */
class ScenePictureTest extends Rendering {
    private static final TileSheet SHEET = TileSheet.asymmetric(13, 3, 3).spaced(1, 1);

    /** The second is wider than the 16,384 pixels that a texture can commonly be. */
    @ParameterizedTest
    @CsvSource({"170, 43, 1", "1300, 2, 1", "30, 9, 7"})
    void aPictureOfManyPiecesHasEveryPixelOfItsArt(int columns, int rows, int scale) throws IOException {
        IntBinaryOperator tileAt = (x, y) -> (x * x + 5 * y) % 9;
        CellGrid cells =
                Grids.of(new CellRect(-7, -5, columns, rows), (x, y) -> SHEET.cell(tileAt.applyAsInt(x + 7, y + 5)));
        Node layer = TestProject.layer("Map", project.addTileset("art", SHEET), cells);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        AtomicInteger rowsDone = new AtomicInteger();

        new ScenePicture(SceneBounds.of(layer, assets), 13 * scale)
                .write(renderer, layer, DrawOptions.PLAIN, out, rowsDone::addAndGet);

        BufferedImage picture = ImageIO.read(new ByteArrayInputStream(out.toByteArray()));
        int side = 13 * scale;
        assertThat(List.of(picture.getWidth(), picture.getHeight(), rowsDone.get()))
                .containsExactly(columns * side, rows * side, rows * side);
        IntBinaryOperator expected = (x, y) ->
                SHEET.painter().pixel(tileAt.applyAsInt(x / side, y / side), x % side / scale, y % side / scale);
        assertThat(Pictures.differences(picture.getWidth(), picture.getHeight(), picture::getRGB, expected, 0))
                .isEmpty();
    }

    @Test
    void aPictureOverTheLimitIsRefusedWithItsSize() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new ScenePicture(new Box(0, 0, 10_000, 1), 16))
                .withMessageContaining("160000 x 16 pixels");
    }
}
