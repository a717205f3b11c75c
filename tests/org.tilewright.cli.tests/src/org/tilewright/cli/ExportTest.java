package org.tilewright.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.fixtures.Folders;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.Terrains;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.fixtures.Tmx;
import org.tilewright.fixtures.Values;
import org.tilewright.format.ImportedNodes;
import org.tilewright.model.Alignment;
import org.tilewright.model.Grid;
import org.tilewright.model.GridShape;
import org.tilewright.model.Label;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Stagger;
import org.tilewright.model.Tilemap;
import org.tilewright.model.Tileset;
import org.tilewright.model.WangKind;
import org.tilewright.model.WangSet;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.TypedProperties;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.NodeRef;
import org.tilewright.model.values.Rgba;

/** An exported map shows what its scene does, to our own importer and to Tiled. */
class ExportTest {
    private static final TileSheet SHEET = TileSheet.asymmetric(8, 3, 2);

    @TempDir
    Path folder;

    static Stream<Arguments> scenes() {
        return Stream.of("tmx", "tmj")
                .flatMap(format -> Stream.of(GridShape.values()).map(shape -> Arguments.of(format, shape)));
    }

    /**
     * Layers with every quarter turn, cells' own offsets and alphas, negative cells and a group, and an image layer.
     */
    private Path scene(GridShape shape) throws IOException {
        TestProject project = new TestProject(folder.resolve("game"));
        SheetRef sheet = project.addTileset("art", SHEET);
        Random random = new Random(shape.ordinal());
        boolean hex = shape == GridShape.HEX_FLAT || shape == GridShape.HEX_POINTY;
        CellGrid cells = Grids.of(
                new CellRect(shape.ordinal() % 2 * -3, 0, 6, 5),
                (x, y) -> Cell.oriented(
                        SHEET.cell(random.nextInt(6)),
                        new Orientation(hex ? 3 * random.nextInt(2) : random.nextInt(4), random.nextBoolean())));
        Node ground = TestProject.layer("Ground", sheet, cells);
        Node top = TestProject.layer(
                "Top",
                sheet,
                CellGrid.EMPTY
                        .edit()
                        .set(1, 1, SHEET.cell(2), new CellExtras(2, -3, 0.6, List.of()))
                        .set(2, 4, SHEET.cell(3))
                        .toGrid());
        for (Node node : List.of(ground, top)) {
            Grid grid = ModelFactory.eINSTANCE.createGrid();
            grid.setShape(shape);
            grid.setCellWidth(8);
            grid.setCellHeight(8);
            grid.setSideLength(4);
            grid.setStagger(Stagger.EVEN);
            grid.setColumnStepX(8);
            grid.setRowStepY(8);
            grid.setRowStepX(2);
            Nodes.component(node, Tilemap.class).orElseThrow().setGrid(grid);
        }
        Node group = Nodes.create("Group");
        group.setX(0.5);
        group.setTint(Rgba.parse("#ff8080"));
        group.getChildren().add(top);
        Node image = Nodes.create("Sky");
        ImportedNodes.showImage(image, new AssetPath("textures/art.png"), false, false);
        image.setZ(-1);
        Node hero = Nodes.create("Hero");
        ImportedNodes.showTile(hero, sheet, 1).setFlipY(true);
        hero.setX(1.5);
        hero.setY(-2.5);
        hero.setRotation(90);
        hero.setScaleX(2);
        hero.getTags().add("player");
        Node spot = Nodes.create("Spot", ModelFactory.eINSTANCE.createMarker());
        spot.setX(2);
        // Tiled would draw a pin for it.
        spot.setVisible(false);
        spot.getProperties()
                .addAll(List.of(
                        TypedProperties.of("for", new NodeRef(hero.getId())),
                        TypedProperties.of("hp", 3),
                        TypedProperties.of("on", true)));
        DocumentResource file = project.addScene("level", ground, group, image, hero, spot);
        ((Scene) file.document()).setPixelsPerUnit(8);
        file.write();
        return file.file();
    }

    private Path export(Path scene, String format) {
        return Path.of(Call.of("export", scene, "--format", format, "-o", folder.resolve("out/level." + format))
                .results()
                .getFirst());
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void importingItGivesTheSamePictureAndObjects(String format, GridShape shape) throws IOException {
        Path scene = scene(shape);
        Commands back = new Commands(folder.resolve("back"));
        Path again = back.importing(export(scene, format)).getFirst();
        SamePicture.assertSame(back.render(again), new Commands(folder.resolve("game")).render(scene), shape);
        Node root = back.load(again).getRoot();
        Node hero = Nodes.find(root, "Objects/Hero").orElseThrow();
        assertThat(hero.getTags()).contains("player");
        assertThat(Values.of(Nodes.find(root, "Objects/Spot").orElseThrow().getProperties()))
                .isEqualTo(Map.of("for", new NodeRef(hero.getId()), "hp", 3, "on", true));
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void tiledDrawsItAsWeDo(String format, GridShape shape) throws Exception {
        assumeTrue(shape != GridShape.CUSTOM, "Tiled before 1.12 has no oblique maps");
        Path scene = scene(shape);
        SamePicture.assertSame(
                new Commands(folder.resolve("game")).render(scene), Rasterizer.draw(export(scene, format)), shape);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tmx", "tmj"})
    void whatTilesMeanSurvivesTheRoundTrip(String format) throws IOException {
        SHEET.write(folder.resolve("art.png"));
        Path map = Files.writeString(
                folder.resolve("map.tmx"),
                new Tmx(1, 1, 8)
                        .tileset(1, "art", "art.png", SHEET)
                        .layer("A", 1)
                        .toString()
                        .replace("</tileset>", """
                <tile id="4" type="lava" probability="0.5"><properties>\
                <property name="collision" value="area"/><property name="area" value="hot"/></properties>
                <objectgroup><object y="8"><polygon points="0,0 8,0 8,-8"/></object></objectgroup>
                <animation><frame tileid="5" duration="70"/></animation></tile>
                <wangsets><wangset name="road" type="edge"><wangcolor name="road" color="#804000"/>\
                <wangtile tileid="1" wangid="0,0,1,0,0,0,0,0"/></wangset>
                <wangset name="S" type="corner"><wangcolor name="sand" color="#ffff00"/>\
                <wangtile tileid="3" wangid="0,1,0,0,0,1,0,0"/></wangset></wangsets></tileset>"""));
        new Commands(folder.resolve("back"))
                .importing(export(
                        new Commands(folder.resolve("game")).importing(map).getFirst(), format));
        assertThat(folder.resolve("back/tilesets/art.tileset"))
                .hasSameTextualContentAs(folder.resolve("game/tilesets/art.tileset"));
    }

    @Test
    void aTurnedLayerBecomesTileObjectsAndSaysSo() throws IOException {
        TestProject project = new TestProject(folder.resolve("game"));
        Node turned = TestProject.layer(
                "Turned",
                project.addTileset("art", SHEET),
                Grids.of(new CellRect(0, 0, 3, 2), (x, y) -> SHEET.cell(x + 3 * y)));
        turned.setRotation(90);
        Path scene = project.addScene("level", turned).file();
        assertThat(Call.of("export", scene, "--format", "tmx", "-o", folder).err())
                .contains("\"Turned\"", "its tiles are objects");
        Commands back = new Commands(folder.resolve("back"));
        SamePicture.assertSame(
                back.render(back.importing(folder.resolve("level.tmx")).getFirst()),
                new Commands(folder.resolve("game")).render(scene, "--scale", "0.5"),
                scene);
    }

    @Test
    void neitherASourceNorAProjectsOwnFileIsReplaced() throws IOException {
        Path map = new Tmx(1, 1, 8).write(folder.resolve("map.tmx"));
        Path scene = new Commands(folder.resolve("game")).importing(map).getFirst();
        Map<String, String> before = Folders.contents(folder);
        Call.of("export", scene, "--format", "tmx", "-o", map).assertFailed(1, "the project imports this file");
        Call.of("export", scene, "--format", "tmx", "-o", scene).assertFailed(1, "give it a .tmx name");
        Call.of("export", scene, "--format", "png", "-o", map).assertFailed(2, "choose from game, tmx, tmj");
        assertThat(Folders.contents(folder)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tmx", "tmj"})
    void theStylesOfTextAndTheFlipsAndPropertiesOfTerrainsComeBack(String format) throws IOException {
        TestProject project = new TestProject(folder.resolve("game"));
        SheetRef sheet = project.addTileset("art", SHEET);
        Tileset tileset = project.files().load(sheet.tileset(), Tileset.class);
        WangSet set = Terrains.addWang(tileset, WangKind.CORNER, "mud");
        Terrains.addWangTile(set, 0, part -> part % 2);
        set.setFlipsAndTurns(ModelFactory.eINSTANCE.createTileTurning());
        set.getFlipsAndTurns().setMayTurn(false);
        set.getTerrains().getFirst().getProperties().add(TypedProperties.of("drag", 0.5));
        project.files().load(sheet.tileset()).write();
        Label label = ModelFactory.eINSTANCE.createLabel();
        label.setFamily("Serif");
        label.setWrapWidth(90);
        label.setBold(true);
        label.setAlign(Alignment.RIGHT);
        DocumentResource file = project.addScene(
                "level",
                TestProject.layer(
                        "Ground",
                        sheet,
                        CellGrid.EMPTY.edit().set(0, 0, SHEET.cell(0)).toGrid()),
                Nodes.create("Sign", label));
        ((Scene) file.document()).setPixelsPerUnit(8);
        file.write();

        Commands back = new Commands(folder.resolve("back"));
        Scene again = back.load(back.importing(export(file.file(), format)).getFirst());
        assertThat(Nodes.component(
                                Nodes.find(again.getRoot(), "Objects/Sign/Text").orElseThrow(), Label.class)
                        .orElseThrow())
                .matches(it -> EcoreUtil.equals(it, label));
        WangSet read = new ProjectFiles(folder.resolve("back"))
                .load(TestProject.tilemap(again, "Ground").getTileset(), Tileset.class)
                .getWangSets()
                .getFirst();
        assertThat(read.getFlipsAndTurns()).matches(it -> EcoreUtil.equals(it, set.getFlipsAndTurns()));
        assertThat(Values.of(read.getTerrains().getFirst().getProperties())).isEqualTo(Map.of("drag", 0.5));
    }
}
