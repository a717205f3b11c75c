package org.tilewright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.opengl.GLCanvas;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.ui.Studio;
import org.tilewright.ui.scene.canvas.DrawingPage;

/** The scene editor as macOS draws it: through an offscreen buffer, onto a plain canvas. */
class OffscreenTest extends InProject {
    private void reopen(boolean offscreen) {
        Desk.until(() -> {
            DrawingPage.store().setValue(DrawingPage.OFFSCREEN, offscreen);
            Studio.get().page().closeAllEditors(false);
            Studio.get().editors().open(level);
        });
        awaitScene("level");
        Desk.until(() -> assertThat(panel().focusControl() instanceof GLCanvas).isNotEqualTo(offscreen));
    }

    private static byte[] canvas() {
        Rectangle area =
                Desk.display().map(panel().control(), null, panel().control().getClientArea());
        return Desk.grab(area).data;
    }

    @AfterEach
    void drawDirectly() {
        DrawingPage.store().setToDefault(DrawingPage.OFFSCREEN);
    }

    @Test
    void itShowsTheVeryPixelsThatAnOpenGlCanvasDoes() {
        Desk.hover(Widgets.tab("Minimap"));
        reopen(false);
        expectPixel(cell(3, 3), TileSheet.color(23));
        byte[] direct = Desk.get(OffscreenTest::canvas);

        reopen(true);
        Desk.until(() -> assertThat(Arrays.mismatch(canvas(), direct)).isEqualTo(-1));
    }

    @Test
    void itShowsEditsAndFollowsAResizeAndLeavesNoWindowBehind() {
        int shells = Desk.get(() -> Desk.display().getShells().length);
        reopen(true);
        Desk.click(tile(2));
        Desk.click(cell(1, 0));
        Desk.hover(cell(9, 6));
        expectPixel(cell(1, 0), TileSheet.color(2));

        int width = Desk.get(() -> panel().control().getSize().x);
        Desk.until(
                () -> panel().control().setSize(width - 150, panel().control().getSize().y - 90));
        expectPixel(cell(1, 0), TileSheet.color(2));
        expectPixel(cell(1, 5), TileSheet.color(23));

        Desk.press("ctrl+s");
        reopen(false);
        Desk.until(() -> assertThat(Desk.display().getShells()).hasSize(shells));
    }
}
