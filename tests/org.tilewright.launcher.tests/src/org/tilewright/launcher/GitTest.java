package org.tilewright.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.assets.Assets;
import org.tilewright.fixtures.Terrains;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.fixtures.Tmx;
import org.tilewright.fixtures.Values;
import org.tilewright.model.Conflict;
import org.tilewright.model.Node;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.Scene;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.Tilemap;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.TerrainRef;
import org.tilewright.model.tree.TypedProperties;
import org.tilewright.model.values.AssetPath;
import org.tilewright.tiles.terrain.LayerEditor;

/** Real git merges real branches, with a product whose folder has a name that a shell would trip over. */
@EnabledOnOs(OS.LINUX)
class GitTest {
    private static final TileSheet ART = TileSheet.clashing(8, 4, 4);

    @TempDir
    Path folder;

    private Product git;
    private Product product;
    private Path game;
    private AssetPath level;
    private SheetRef sheet;

    /** The script, with links to the rest of the product. */
    private Path install() throws IOException {
        Path install = Files.createDirectory(folder.resolve("it's 100%A \"$HOME\" `x`"));
        try (Stream<Path> parts = Files.list(Product.LINUX)) {
            for (Path part : parts.toList()) {
                Files.createSymbolicLink(install.resolve(part.getFileName()), part);
            }
        }
        Files.delete(install.resolve("tilewright"));
        return Files.copy(
                Product.LINUX.resolve("tilewright"), install.resolve("tilewright"), StandardCopyOption.COPY_ATTRIBUTES);
    }

    @BeforeEach
    void makeRepository() throws Exception {
        product = new Product(install(), folder);
        git = new Product(Path.of("git"), folder);
        git.environment().putAll(Map.of("GIT_CONFIG_GLOBAL", "/dev/null", "GIT_CONFIG_NOSYSTEM", "1"));
        game = folder.resolve("repository/my game");
        TestProject project = new TestProject(game);
        sheet = project.addTileset("art", ART);
        DocumentResource tileset = project.files().load(sheet.tileset());
        RuleTerrain road = Terrains.add((Tileset) tileset.document(), "road", TerrainMode.EDGES, List.of());
        IntStream.range(0, 16)
                .forEach(i -> Terrains.addRule(
                        road, Cell.address(ART.cell(i)), i & 1 | (i & 2) << 1 | (i & 4) << 2 | (i & 8) << 3, 0));
        tileset.write();
        Node ground = TestProject.layer("Ground", sheet, CellGrid.EMPTY);
        Nodes.component(ground, Tilemap.class).orElseThrow().setBounds(new CellRect(0, 0, 8, 8));
        level = project.addScene("l'\u00e9t\u00e9 $(one)", ground).path();
        git("init", "-b", "ours");
        assertThat(product.run("git-setup", game.toString()).err()).isEmpty();
        git("add", "-A");
        git("commit", "-m", "Start");
        git("branch", "theirs");
    }

    private Product.Result tryGit(String... arguments) throws Exception {
        return git.run(Stream.concat(
                        Stream.of("-C", "repository", "-c", "user.name=Test", "-c", "user.email=test@example.com"),
                        Stream.of(arguments))
                .toArray(String[]::new));
    }

    private String git(String... arguments) throws Exception {
        Product.Result result = tryGit(arguments);
        assertThat(result.status()).as(result.out() + result.err()).isZero();
        return result.out();
    }

    private void commit(String branch, BiConsumer<Scene, Tileset> change) throws Exception {
        git("checkout", branch);
        ProjectFiles files = new ProjectFiles(game);
        change.accept(files.load(level, Scene.class), files.load(sheet.tileset(), Tileset.class));
        for (DocumentResource file : files.loaded()) {
            file.write();
        }
        git("commit", "-am", "Edit");
    }

    private void paintRoad(Scene scene, int x) {
        Tilemap layer = TestProject.tilemap(scene, "Ground");
        LayerEditor editor = new Assets(new ProjectFiles(game)).editor(layer);
        editor.paint(new CellRect(x, 1, 2, 1), new TerrainRef(sheet.tileset(), "road"));
        editor.retile(new CellRect(x, 1, 2, 1));
        editor.content().applyTo(layer);
    }

    @Test
    void branchesThatDoNotOverlapMergeAndTheirRoadsJoin() throws Exception {
        commit("theirs", (scene, tileset) -> {
            paintRoad(scene, 3);
            scene.getRoot().getChildren().add(Nodes.create("Chest"));
            tileset.getProperties().add(TypedProperties.of("theirs", 1));
        });
        commit("ours", (scene, tileset) -> {
            paintRoad(scene, 1);
            scene.getRoot().getChildren().add(Nodes.create("Door"));
            tileset.getProperties().add(TypedProperties.of("ours", 2));
        });

        git("merge", "--no-edit", "theirs");

        ProjectFiles files = new ProjectFiles(game);
        Scene scene = files.load(level, Scene.class);
        assertThat(scene.getRoot().getChildren())
                .extracting(Node::getName)
                .containsExactlyInAnyOrder("Ground", "Door", "Chest");
        assertThat(IntStream.rangeClosed(1, 4)
                        .map(x ->
                                TestProject.tilemap(scene, "Ground").getCells().get(x, 1)))
                .containsExactly(ART.cell(2), ART.cell(10), ART.cell(10), ART.cell(8));
        assertThat(Values.of(files.load(sheet.tileset(), Tileset.class).getProperties()))
                .isEqualTo(Map.of("ours", 2, "theirs", 1));
        assertThat(git("status", "--porcelain")).isEmpty();
    }

    @Test
    void aConflictStopsTheMergeAndLeavesAFileThatOpensWithBothValues() throws Exception {
        commit("theirs", (scene, tileset) -> scene.getRoot().setX(5));
        commit("ours", (scene, tileset) -> scene.getRoot().setX(1));

        Product.Result merge = tryGit("merge", "theirs");

        assertThat(merge.status()).isOne();
        assertThat(merge.err()).contains("my game/" + level + ": conflict:", "x is \"1\" here and \"5\" there");
        assertThat(git("status", "--porcelain")).startsWith("UU ");
        Scene scene = new ProjectFiles(game).load(level, Scene.class);
        assertThat(scene.getRoot().getX()).isOne();
        assertThat(scene.getConflicts())
                .singleElement()
                .extracting(Conflict::getTheirs)
                .isEqualTo(List.of("5"));
    }

    private void importMap(String name, int... tiles) throws Exception {
        Path map = new Tmx(3, 1, 8)
                .tileset(1, "sand", "sand.png", ART)
                .layer("Sand", tiles)
                .write(folder.resolve(name + ".tmx"));
        assertThat(product.run("import", map.toString(), "--into", game.toString())
                        .err())
                .isEmpty();
    }

    private List<Integer> sand() throws Exception {
        CellGrid cells = TestProject.tilemap(
                        new ProjectFiles(game).load(new AssetPath("scenes/dunes.scene"), Scene.class), "Sand")
                .getCells();
        return IntStream.range(0, 3)
                .mapToObj(x -> Cell.address(cells.get(x, 0)) + 1)
                .toList();
    }

    @Test
    void branchesThatBothImportedAgainMergeAndTheNextImportKnowsWhatCameFromTheSource() throws Exception {
        ART.write(folder.resolve("sand.png"));
        importMap("dunes", 1, 1, 1);
        git("add", "-A");
        git("commit", "-m", "Import");
        git("checkout", "-B", "theirs");
        importMap("dunes", 1, 1, 3);
        git("commit", "-am", "Import again");
        git("checkout", "ours");
        importMap("dunes", 2, 1, 1);
        git("commit", "-am", "Import again");

        git("merge", "--no-edit", "theirs");

        assertThat(sand()).containsExactly(2, 1, 3);
        importMap("dunes", 1, 4, 1);
        assertThat(sand()).containsExactly(1, 4, 1);
    }
}
