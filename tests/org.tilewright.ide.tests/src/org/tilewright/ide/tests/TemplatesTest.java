package org.tilewright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.junit.jupiter.api.Test;

class TemplatesTest extends InProject {
    @Test
    void aNewProjectCanStartFromASample() {
        Widgets.menuBar("File", "New Project\u2026");
        Widgets.dialog("New Project");
        Desk.type("Cave");
        Desk.press("Tab");
        Desk.type(temporary.toString());
        Desk.click(Widgets.button("The top-down sample"));
        Desk.click(Widgets.button("OK"));

        awaitScene("main");
        Desk.until(() -> {
            assertThat(open().files().folder()).isEqualTo(temporary.resolve("Cave"));
            assertThat(session().scene().getRoot().getName()).isEqualTo("Top-down");
            assertThat(open().assets().problems()).isEmpty();
        });
    }

    @Test
    void aLevelThatScrollsOpensOnWhatItsCameraSees() {
        Widgets.menuBar("Help", "Open the Platformer Sample");

        awaitScene("main");
        Point corner = world(0, -10);
        Point opposite = world(24, -22);
        Desk.until(() -> {
            Control canvas = panel().control();
            Rectangle shown = Desk.display().map(canvas.getParent(), null, canvas.getBounds());
            assertThat(List.of(corner, opposite)).allMatch(shown::contains);
            assertThat(opposite.x - corner.x).isGreaterThan(shown.width / 3);
        });
    }
}
