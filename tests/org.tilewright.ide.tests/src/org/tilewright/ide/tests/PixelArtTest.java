package org.tilewright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import org.eclipse.swt.graphics.Point;
import org.junit.jupiter.api.Test;
import org.tilewright.assets.ImageFiles;

/** Drawing in the image editor. */
class PixelArtTest extends InProject {
    private long pixelsOnDisk() throws IOException {
        return Arrays.stream(ImageFiles.read(open().files().folder().resolve("textures/dot.png"))
                        .argb())
                .filter(pixel -> pixel != 0)
                .count();
    }

    @Test
    void aNewPictureIsDrawnOnAtOnceAndUndoTakesTheStrokeBack() {
        Widgets.menuBar("File", "New Pixel Art\u2026");
        Widgets.answer("New Pixel Art", "dot");
        Widgets.answer("Size of the Picture", "48 x 48");
        Point tab = Widgets.tab("dot.png");
        Desk.drag(new Point(tab.x, tab.y + 60), new Point(tab.x + 60, tab.y + 120), 1);
        Desk.until(() -> assertThat(pixelsOnDisk()).isGreaterThan(3));
        Desk.press("ctrl+z");
        Desk.until(() -> assertThat(pixelsOnDisk()).isZero());
    }
}
