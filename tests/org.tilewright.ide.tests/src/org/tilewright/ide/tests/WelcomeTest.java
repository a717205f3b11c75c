package org.tilewright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import org.eclipse.ui.IEditorReference;
import org.junit.jupiter.api.Test;
import org.tilewright.ui.Studio;

class WelcomeTest extends InProject {
    private static void expectInFront(String title) {
        Desk.until(() ->
                assertThat(Studio.get().page().getActiveEditor().getTitle()).isEqualTo(title));
    }

    @Test
    void closingTheProjectShowsThePageAndOpeningASampleTakesItAway() {
        Widgets.menuBar("File", "Close Project");
        expectInFront("Welcome");
        Widgets.click(Widgets.withTip("Top-down Sample"));
        awaitScene("main");
        Desk.until(() -> {
            assertThat(open().files().folder().getFileName()).hasToString("topdown");
            assertThat(Studio.get().page().getEditorReferences())
                    .extracting(IEditorReference::getTitleToolTip)
                    .containsExactly("scenes/main.scene");
        });

        Widgets.menuBar("Help", "Welcome");
        expectInFront("Welcome");
        Widgets.click(Widgets.withTip("topdown"));
        expectInFront("main.scene");
    }
}
