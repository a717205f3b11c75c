package org.tilewright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.core.commands.operations.DefaultOperationHistory;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.TreeItem;
import org.junit.jupiter.api.Test;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.recovery.Journal;
import org.tilewright.editing.recovery.JournalFolder;
import org.tilewright.fixtures.Folders;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.TypedProperties;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.NodeRef;
import org.tilewright.ui.Studio;

/** Conflicts, local history, problems and recovery, as the user meets them. */
class TeamTest extends InProject {
    private static void paint(int x, int y, int tile) {
        Desk.until(() -> open().history().edit("Paint", () -> set(layer(), x, y, tile)));
    }

    private static void set(Tilemap layer, int x, int y, int tile) {
        layer.setCells(layer.getCells().edit().set(x, y, ART.cell(tile)).toGrid());
    }

    private void saveElsewhere(Consumer<Tilemap> change) throws IOException {
        DocumentResource file = new ProjectFiles(project.files().folder()).load(level);
        change.accept(TestProject.tilemap((Scene) file.document(), "Top"));
        file.write();
    }

    private static void expectMarked(int x, int y, int tile, boolean marked) {
        Point at = cell(x, y);
        Desk.until(() -> assertThat(Desk.pixelAt(at) != TileSheet.color(tile))
                .as("marked")
                .isEqualTo(marked));
    }

    /** Waits for the list to settle, since a click on a row that is being replaced is lost. */
    private static void openProblem(String text, int listed) {
        Desk.click(Widgets.tab("Problems"));
        Desk.until(() -> assertThat(Widgets.items("Problems")).hasSize(listed));
        String row = Desk.get(() -> Widgets.items("Problems")
                .map(TreeItem::getText)
                .filter(each -> each.contains(text))
                .findFirst()
                .orElseThrow());
        Desk.doubleClick(Widgets.row("Problems", row, 0));
    }

    @Test
    void aChangeOnDiskIsMergedAndEachConflictIsMarkedUntilItIsSettled() throws IOException {
        paint(0, 0, 0);
        paint(5, 0, 0);
        saveElsewhere(top -> List.of(0, 1, 5).forEach(x -> set(top, x, 0, 1)));
        Widgets.dialog("Changed on Disk");
        Desk.press("Return");
        expectCells("ab...a");
        expectMarked(0, 0, 0, true);
        expectMarked(1, 0, 1, false);

        Desk.click(Widgets.button("Take Theirs"));
        expectCells("bb...a");
        expectMarked(0, 0, 1, false);
        expectMarked(5, 0, 0, true);

        openProblem("1 cell was changed on both sides, at 5, 0", 1);
        Desk.until(() -> assertThat(session().painter().selection().bounds()).isEqualTo(new CellRect(5, 0, 1, 1)));
        Desk.click(Widgets.button("Keep Mine"));
        Desk.until(() -> assertThat(Widgets.items("Problems")).isEmpty());
        expectCells("bb...a");
        awaitScene("level");
    }

    @Test
    void aSaveAsksAgainAboutAChangeThatWasNotAnswered() throws IOException {
        paint(0, 0, 0);
        saveElsewhere(top -> set(top, 1, 0, 1));
        Widgets.dialog("Changed on Disk");
        Desk.press("Escape");
        awaitScene("level");
        Desk.press("ctrl+s");
        Widgets.dialog("Changed on Disk");
        Desk.press("Return");

        Desk.until(() -> assertThat(Grids.toMap(TestProject.tilemap(saved(level.path(), Scene.class), "Top")
                                .getCells())
                        .values())
                .containsExactlyInAnyOrder(ART.cell(0), ART.cell(1)));
    }

    @Test
    void anEarlierSaveIsComparedOnTheMapAndRestored() {
        paint(2, 2, 0);
        Desk.press("ctrl+s");
        Widgets.menuBar("File", "Compare with Local History");

        Desk.until(() -> assertThat(Widgets.all(Label.class).map(Label::getText))
                .contains("+ level/Top: 1 cell was painted, at 2, 2"));
        expectMarked(2, 2, 0, true);
        expectMarked(4, 4, 23, false);
        int now = Desk.get(() -> Desk.pixelAt(cell(2, 2)));
        Desk.click(Widgets.button("Show that version"));
        Desk.until(() -> assertThat(Desk.pixelAt(cell(2, 2))).isNotEqualTo(now));
        Desk.click(Widgets.button("Restore That Version"));
        expectMarked(2, 2, 23, false);
        Desk.until(() -> assertThat(layer().getCells().isEmpty()).isTrue());
    }

    @Test
    void aDoubleClickOnAProblemGoesToItsNodeOrItsLine() throws IOException {
        Node sign = Nodes.create("Sign");
        sign.getProperties().add(TypedProperties.of("target", new NodeRef("gone")));
        project.addScene("other", sign);
        Files.writeString(
                project.files().folder().resolve("bad.scene"),
                "<scene format=\"1\">\n<node id=\"a\" x=\"far\"/>\n</scene>");

        openProblem("the node that it names is gone", 2);
        Desk.until(() ->
                assertThat(session().selection()).extracting(Node::getName).containsExactly("Sign"));
        openProblem("expected a number", 2);
        Desk.until(() -> assertThat(Widgets.all(StyledText.class).map(StyledText::getSelectionText))
                .anyMatch(line -> line.startsWith("<node id=\"a\"")));
    }

    @Test
    void editsThatACrashLeftAreOfferedAndComeBackUnsaved() throws IOException {
        Path home = Path.of(System.getProperty("tilewright.home"));
        Path notes = Files.writeString(project.files().folder().resolve("notes.txt"), "old");
        OpenProject dead = OpenProject.open(project.files().folder(), new DefaultOperationHistory());
        Tilemap top = TestProject.tilemap(dead.files().load(level, Scene.class), "Top");
        try (Journal journal = new Journal(dead, temporary.resolve("home"), problem -> {})) {
            dead.history().edit("Paint", () -> set(top, 1, 0, 2));
            journal.record(Map.of(new AssetPath("notes.txt"), "new")).join();
            Folders.copy(temporary.resolve("home"), home);
        }

        Desk.until(() -> Studio.get().open(project.files().folder()));
        assertThat(Widgets.dialog("Recover Edits")).contains("notes.txt", "scenes/level.scene");
        Desk.press("Return");

        expectCells(".c");
        Desk.until(() -> assertThat(Studio.get().page().getDirtyEditors()).hasSize(2));
        Desk.until(() -> assertThat(Folders.contents(home.resolve("recovery")).values())
                .anyMatch(zip -> zip.contains("edited/notes.txt")));
        assertThat(JournalFolder.abandoned(home, project.files())).isEmpty();
        assertThat(notes).hasContent("old");
    }

    @Test
    void aNodeIsRenamedWhileTheMapHasTheKeyboard() {
        Desk.until(() -> session().select(List.of(node("Floor"))));
        Desk.until(() -> assertThat(Widgets.items("Hierarchy")
                        .findFirst()
                        .orElseThrow()
                        .getParent()
                        .getSelectionCount())
                .isOne());
        Desk.press("F2");
        Desk.type("Lawn");
        Desk.press("Return");

        Desk.until(() ->
                assertThat(session().selection()).extracting(Node::getName).containsExactly("Lawn"));
    }
}
