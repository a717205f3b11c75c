package org.tilewright.format.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.eclipse.core.commands.operations.DefaultOperationHistory;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.editing.OpenProject;
import org.tilewright.fixtures.Folders;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.fixtures.Tmx;
import org.tilewright.format.Import;
import org.tilewright.format.ImportLog;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.Document;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Tile;
import org.tilewright.model.Tilemap;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.AssetPath;

/** Importing again brings the source's changes in, and keeps those that were made in the project. */
class ImportAgainTest extends Importing {
    private static final AssetPath SCENE = new AssetPath("scenes/map.scene");
    private static final AssetPath TILESET = new AssetPath("tilesets/art.tileset");

    private static Tmx level(int... gids) {
        return map(4, 1).layer("Ground", gids);
    }

    private <T extends Document> void edit(AssetPath path, Class<T> type, Consumer<T> change) throws IOException {
        ProjectFiles files = new ProjectFiles(project);
        change.accept(files.load(path, type));
        files.load(path).write();
    }

    private static void paint(Scene scene, int x, int tile) {
        Tilemap layer = TestProject.tilemap(scene, "Ground");
        layer.setCells(layer.getCells().edit().set(x, 0, SHEET.cell(tile)).toGrid());
    }

    private static List<Integer> tiles(Scene scene) {
        CellGrid cells = TestProject.tilemap(scene, "Ground").getCells();
        return IntStream.range(0, 4)
                .mapToObj(x -> IntStream.range(0, 6)
                        .filter(tile -> SHEET.cell(tile) == cells.get(x, 0))
                        .findFirst()
                        .orElse(-1))
                .toList();
    }

    private Scene saved() throws IOException {
        return new ProjectFiles(project).load(SCENE, Scene.class);
    }

    @Test
    void changesFromBothSidesSurviveAndAClashKeepsOursAndIsListed() throws IOException {
        imported(level(1, 1, 1, 1));
        edit(SCENE, Scene.class, scene -> {
            paint(scene, 0, 4);
            paint(scene, 2, 4);
            scene.getRoot().getChildren().add(Nodes.create("Hero"));
        });
        edit(
                TILESET,
                Tileset.class,
                set -> set.getSheets().getFirst().getTiles().getFirst().setCollision(CollisionShape.TOP));
        Tmx changed = level(1, 2, 3, 1).layer("Sky", 0, 0, 0, 6);
        Scene scene = imported(Files.writeString(
                sources.resolve("map.tmx"),
                changed.toString().replace("</tileset>", "<tile id='0' type='grass'/></tileset>")));
        assertThat(tiles(scene)).containsExactly(4, 1, 4, 0);
        assertThat(scene.getRoot().getChildren()).extracting(Node::getName).containsExactly("Ground", "Hero", "Sky");
        assertThat(new ProjectFiles(project)
                        .load(TILESET, Tileset.class)
                        .getSheets()
                        .getFirst()
                        .getTiles()
                        .getFirst())
                .extracting(Tile::getCollision, Tile::getTags)
                .containsExactly(CollisionShape.TOP, List.of("grass"));
        assertThat(notes).singleElement().asString().contains("map.scene: conflict: ", "Ground", "1 cell");
        assertThat(Folders.contents(project.resolve("scenes"))).hasSize(1);
    }

    @Test
    void withoutEditsItGivesWhatAFirstImportWould() throws IOException {
        imported(level(1, 1, 1, 1).layer("Old", 1, 0, 0, 0));
        Tmx changed = level(0, 8, 3, 1)
                .tileset(7, "more", "art.png", SHEET)
                .add("<objectgroup id='7' name='New'><object id='1'/></objectgroup>");
        imported(changed);
        Map<String, String> merged = Folders.contents(project);
        project = folder.resolve("fresh/b/project");
        imported(changed);
        assertThat(merged).isEqualTo(Folders.contents(project));
    }

    @Test
    void aChangeInAnyFileThatWasReadMarksItsSource() throws IOException {
        imported(level(1, 1, 1, 1));
        assertThat(ImportLog.read(project).changedSources()).isEmpty();
        assertThat(ImportLog.read(project).sourceOf(SCENE)).contains(sources.resolve("map.tmx"));
        TileSheet.asymmetric(8, 3, 2).write(sources.resolve("art.png"));
        assertThat(ImportLog.read(project).changedSources()).containsExactly(sources.resolve("map.tmx"));
        imported(sources.resolve("map.tmx"));
        assertThat(project.resolve("textures/art.png")).hasSameBinaryContentAs(sources.resolve("art.png"));
        assertThat(ImportLog.read(project).changedSources()).isEmpty();
    }

    @Test
    void anImageThatWasRepaintedOnBothSidesIsKeptAndListed() throws IOException {
        imported(level(1, 1, 1, 1));
        byte[] ours = Files.readAllBytes(TileSheet.clashing(8, 3, 3).write(project.resolve("textures/art.png")));
        TileSheet.asymmetric(8, 3, 2).write(sources.resolve("art.png"));
        imported(sources.resolve("map.tmx"));
        assertThat(project.resolve("textures/art.png")).hasBinaryContent(ours);
        assertThat(notes).singleElement().asString().contains("art.png: conflict");
    }

    @Test
    void aRenamedSceneAndAMovedSourceAreFollowed() throws IOException {
        imported(level(1, 1, 1, 1));
        Files.move(project.resolve(SCENE.path()), project.resolve("scenes/cave.scene"));
        sources = Files.move(sources, folder.resolve("moved"));
        imported(sources.resolve("map.tmx"));
        assertThat(tiles(imported(level(2, 1, 1, 1)))).containsExactly(1, 0, 0, 0);
        assertThat(Folders.contents(project.resolve("scenes"))).containsOnlyKeys("cave.scene");
    }

    @Test
    void anotherLevelOfTheSameNameDoesNotReplaceOneWhoseSourceIsGone() throws IOException {
        imported(level(1, 1, 1, 1));
        sources = Files.move(sources, folder.resolve("other"));
        imported(level(2, 2, 2, 2));
        assertThat(tiles(saved())).containsOnly(0);
        assertThat(project.resolve("scenes/map-2.scene")).exists();
    }

    @Test
    void mapsShareAnEmbeddedTilesetUntilOneOfThemChangesIt() throws IOException {
        imported(level(1, 1, 1, 1));
        Path other = level(1, 1, 1, 1).write(sources.resolve("other.tmx"));
        assertThat(TestProject.tilemap(imported(other), "Ground").getTileset()).isEqualTo(TILESET);
        String before = Files.readString(project.resolve(TILESET.path()));
        Scene changed = imported(Files.writeString(
                other, Files.readString(other).replace("</tileset>", "<tile id='0' type='ice'/></tileset>")));
        assertThat(SheetRef.slotsOf(TestProject.tilemap(changed, "Ground")))
                .extracting(ref -> ref.tileset().stem())
                .containsExactly("art-2");
        assertThat(project.resolve(TILESET.path())).hasContent(before);
    }

    @Test
    void aDamagedSceneStopsTheImportAndNothingChanges() throws IOException {
        imported(level(1, 1, 1, 1));
        Files.writeString(project.resolve(SCENE.path()), "a day's work");
        TileSheet.asymmetric(8, 3, 2).write(sources.resolve("art.png"));
        Map<String, String> before = Folders.contents(project);
        assertThatThrownBy(() -> imported(level(2, 1, 1, 1))).hasMessageContaining("map.scene:1: not well-formed");
        assertThat(Folders.contents(project)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anOpenSceneIsMergedInOneStepAndItsUnsavedEditsStayUnsaved(boolean edited) throws Exception {
        imported(level(1, 1, 1, 1));
        IOperationHistory operations = new DefaultOperationHistory();
        OpenProject open = OpenProject.open(project, operations);
        Scene scene = open.files().load(SCENE, Scene.class);
        Tilemap layer = TestProject.tilemap(scene, "Ground");
        int first = edited ? 4 : 0;
        open.history().edit("Paint", () -> paint(scene, 0, first));
        Import step = Import.into(open.files());
        step.read(List.of(level(1, 2, 1, 1).write(sources.resolve("map.tmx"))), new NullProgressMonitor());
        assertThat(tiles(saved())).containsOnly(0);
        step.apply(open);
        assertThat(tiles(scene)).containsExactly(first, 1, 0, 0);
        assertThat(TestProject.tilemap(scene, "Ground")).isSameAs(layer);
        assertThat(tiles(saved())).containsExactly(0, 1, 0, 0);
        assertThat(open.history().isDirty(open.files().load(SCENE))).isEqualTo(edited);
        operations.undo(open.history().context(), null, null);
        assertThat(tiles(scene)).containsExactly(first, 0, 0, 0);
        open.history().save(open.files().load(SCENE));
        assertThat(tiles(saved())).containsExactly(first, 0, 0, 0);
    }
}
