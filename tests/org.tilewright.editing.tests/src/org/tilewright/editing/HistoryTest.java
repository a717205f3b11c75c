package org.tilewright.editing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.commands.operations.DefaultOperationHistory;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.Seeded;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.Documents;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.ProblemException;

/** Undo, redo and which files are unsaved. */
class HistoryTest {
    private final IOperationHistory operations = new DefaultOperationHistory();
    private final List<History.Event> events = new ArrayList<>();

    @TempDir
    Path folder;

    private ProjectFiles files;
    private DocumentResource first;
    private DocumentResource second;
    private History history;

    @BeforeEach
    void openProject() throws IOException {
        TestProject project = new TestProject(folder);
        SheetRef sheet = project.addTileset("art", TileSheet.clashing(4, 2, 2));
        first = project.addScene("first", TestProject.layer("Ground", sheet, CellGrid.EMPTY), Nodes.create("Props"));
        second = project.addScene("second", TestProject.layer("Ground", sheet, CellGrid.EMPTY));
        files = project.files();
        history = new History(files, operations, 100_000);
        history.listen(events::add);
    }

    private static Node root(DocumentResource file) {
        return ((Scene) file.document()).getRoot();
    }

    private Tilemap ground() {
        return TestProject.tilemap((Scene) first.document(), "Ground");
    }

    private String bytes() throws IOException {
        return new String(Documents.write(first.document(), first.file()), StandardCharsets.UTF_8)
                + new String(Documents.write(second.document(), second.file()), StandardCharsets.UTF_8);
    }

    private int steps() {
        return operations.getUndoHistory(history.context()).length;
    }

    private void undo() throws Exception {
        assertThat(operations.undo(history.context(), null, null).isOK()).isTrue();
    }

    private void redo() throws Exception {
        assertThat(operations.redo(history.context(), null, null).isOK()).isTrue();
    }

    private void rename(DocumentResource file, String name) {
        history.edit("Rename", () -> root(file).setName(name));
    }

    /** Does one thing of each kind that EMF announces, anywhere in either scene. */
    private void changeSomething(Random random) {
        List<Node> nodes = Stream.of(first, second)
                .flatMap(file -> Nodes.subtree(root(file)).stream())
                .toList();
        Node node = nodes.get(random.nextInt(nodes.size()));
        Node other = nodes.get(random.nextInt(nodes.size()));
        var children = node.getChildren();
        int at = random.nextInt(children.size() + 1);
        switch (random.nextInt(at < children.size() ? 9 : 5)) {
            case 0 -> node.setX(random.nextInt(100));
            case 1 ->
                children.addAll(
                        at, List.of(Nodes.create("A", Templates.layer()), Nodes.create("B"), Nodes.create("C")));
            case 2 ->
                Nodes.layers(node)
                        .forEach(layer -> layer.setCells(layer.getCells()
                                .edit()
                                .set(random.nextInt(-40, 40), 0, random.nextInt())
                                .toGrid()));
            case 3 ->
                Nodes.layers(node)
                        .forEach(layer ->
                                layer.setGrid(layer.getGrid() == null ? ModelFactory.eINSTANCE.createGrid() : null));
            case 4 -> {
                if (Nodes.parent(other).filter(parent -> parent != node).isPresent()
                        && !Nodes.lineage(node).contains(other)) {
                    children.add(at, other);
                }
            }
            case 5 -> children.move(at, random.nextInt(children.size()));
            case 6 -> children.set(at, Nodes.create("Replacement"));
            case 7 ->
                children.removeAll(
                        children.stream().filter(child -> random.nextBoolean()).toList());
            default -> children.clear();
        }
    }

    @Seeded(20)
    void randomEditsUndoAndRedoThroughTheSameBytes(Random random) throws Exception {
        history = new History(files, operations, History.DEFAULT_BUDGET_BYTES);
        List<String> states = new ArrayList<>(List.of(bytes()));
        while (steps() < 30) {
            history.edit(
                    "Change", () -> IntStream.range(0, random.nextInt(1, 5)).forEach(i -> changeSomething(random)));
            if (steps() == states.size()) {
                states.add(bytes());
            }
        }
        for (String state : states.reversed().subList(1, states.size())) {
            undo();
            assertThat(bytes()).isEqualTo(state);
        }
        assertThat(history.dirtyFiles()).isEmpty();
        for (String state : states.subList(1, states.size())) {
            redo();
            assertThat(bytes()).isEqualTo(state);
        }
    }

    @Test
    void aFileIsCleanExactlyAtTheStateThatWasSaved() throws Exception {
        rename(first, "one");
        assertThat(history.dirtyFiles()).containsExactly(first);
        history.save(first);
        assertThat(history.dirtyFiles()).isEmpty();
        assertThat(first.file()).content().contains("name=\"one\"");
        undo();
        assertThat(history.dirtyFiles()).containsExactly(first);
        redo();
        assertThat(history.dirtyFiles()).isEmpty();
        undo();
        rename(first, "two");
        assertThat(history.dirtyFiles()).containsExactly(first);
    }

    @Test
    void aSaveThatFailsLeavesTheFileDirty() throws IOException {
        rename(first, "one");
        Files.writeString(first.file(), "another program's");

        assertThatThrownBy(() -> history.save(first)).isInstanceOf(ProblemException.class);
        assertThat(history.isDirty(first)).isTrue();
    }

    @Test
    void aFileMarkedDirtyStaysSoWhateverIsUndone() throws Exception {
        rename(first, "one");
        history.markDirty(first);
        undo();

        assertThat(history.isDirty(first)).isTrue();
    }

    @Test
    void anEditThatChangesNothingLeavesNoStep() {
        rename(first, "first");

        assertThat(steps()).isZero();
        assertThat(history.dirtyFiles()).isEmpty();
    }

    @Test
    void anEditThatThrowsIsTakenBack() throws IOException {
        String before = bytes();

        assertThatThrownBy(() -> history.edit("Fail", () -> {
                    root(first).getChildren().clear();
                    throw new IllegalStateException("half way");
                }))
                .hasMessage("half way");
        assertThat(bytes()).isEqualTo(before);
        assertThat(steps()).isZero();
    }

    @Test
    void editsInsideAnEditAreOneStepAcrossFiles() throws Exception {
        history.edit("Both", () -> List.of(first, second).forEach(file -> rename(file, "same")));

        assertThat(history.dirtyFiles()).containsExactly(first, second);
        undo();
        assertThat(List.of(root(first), root(second))).extracting(Node::getName).containsExactly("first", "second");
    }

    @Test
    void aDragIsOneStepWithOnlyItsLastTry() throws Exception {
        String before = bytes();
        History.Drag drag = history.begin("Move");
        drag.update(() -> root(first).setY(9));
        drag.update(() -> root(first).setX(root(first).getX() + 1));
        drag.update(() -> root(first).setX(root(first).getX() + 2));
        drag.commit();

        assertThat(List.of(root(first).getX(), root(first).getY())).containsExactly(2.0, 0.0);
        undo();
        assertThat(bytes()).isEqualTo(before);
    }

    @Test
    void aCancelledDragLeavesNothing() {
        History.Drag drag = history.begin("Move");
        drag.update(() -> root(first).setX(3));
        drag.cancel();
        drag.update(() -> root(first).setX(4));

        assertThat(root(first).getX()).isZero();
        assertThat(steps()).isZero();
        assertThat(events.getLast().files()).containsExactly(first);
    }

    @Test
    void anotherEditKeepsAnOpenDragFirst() throws Exception {
        history.begin("Move").update(() -> root(first).setX(3));
        rename(first, "one");
        undo();

        assertThat(root(first).getX()).isEqualTo(3);
        assertThat(steps()).isOne();
    }

    @Test
    void listenersHearWhetherOnlyCellsChanged() throws Exception {
        rename(first, "one");
        history.edit(
                "Paint",
                () -> ground().setCells(CellGrid.EMPTY.edit().set(0, 0, 1).toGrid()));
        undo();
        undo();

        assertThat(events)
                .extracting(History.Event::cause, History.Event::onlyCells)
                .containsExactly(
                        tuple(History.Cause.EDIT, false),
                        tuple(History.Cause.EDIT, true),
                        tuple(History.Cause.UNDO_OR_REDO, true),
                        tuple(History.Cause.UNDO_OR_REDO, false));
    }

    private void paintNoise(int side, Random random) {
        history.edit(
                "Paint", () -> ground().setCells(Grids.of(new CellRect(0, 0, side, side), (x, y) -> random.nextInt())));
    }

    @Seeded(1)
    void theOldestStepsGoOnceTheBudgetIsSpent(Random random) throws Exception {
        List<CellGrid> versions = new ArrayList<>();
        for (int i = 0; i < 30; i++) {
            paintNoise(32, random);
            versions.add(ground().getCells());
        }

        // A step keeps two chunks of about 6 KB.
        int kept = steps();
        assertThat(kept).isBetween(5, 8);
        while (steps() > 0) {
            undo();
        }
        assertThat(ground().getCells()).isSameAs(versions.get(29 - kept));
        assertThat(history.isDirty(first)).isTrue();
    }

    @Seeded(1)
    void aStepOverTheWholeBudgetCanStillBeUndone(Random random) throws Exception {
        paintNoise(256, random);
        undo();

        assertThat(ground().getCells().isEmpty()).isTrue();
    }

    @Test
    void reloadingDropsAFilesEditsAndStepsButNotAnothers() throws Exception {
        rename(second, "kept");
        rename(first, "dropped");
        history.reload(first);

        assertThat(root(first).getName()).isEqualTo("first");
        assertThat(history.dirtyFiles()).containsExactly(second);
        undo();
        assertThat(root(second).getName()).isEqualTo("second");
        rename(first, "recorded again");
        assertThat(history.dirtyFiles()).containsExactly(first);
    }

    @Test
    void aReloadThatFailsKeepsTheEdits() throws IOException {
        rename(first, "one");
        Files.writeString(first.file(), "<scene");

        assertThatThrownBy(() -> history.reload(first)).isInstanceOf(ProblemException.class);
        assertThat(root(first).getName()).isEqualTo("one");
        assertThat(steps()).isOne();
    }

    @Test
    void closingAFileDropsTheStepsThatDependOnItsOwn() {
        rename(second, "before");
        history.edit("Both", () -> List.of(first, second).forEach(file -> rename(file, "same")));
        rename(second, "after");
        history.close(first);

        assertThat(files.ifLoaded(first.path())).isEmpty();
        assertThat(steps()).isOne();
        assertThat(history.dirtyFiles()).containsExactly(second);
    }
}
