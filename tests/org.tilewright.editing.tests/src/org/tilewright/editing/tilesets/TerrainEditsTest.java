package org.tilewright.editing.tilesets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tilewright.assets.Pixels;
import org.tilewright.editing.Editing;
import org.tilewright.editing.Figure;
import org.tilewright.editing.Modifier;
import org.tilewright.editing.paint.TileTool;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.BlockKind;
import org.tilewright.model.BlockSheet;
import org.tilewright.model.MaskSheet;
import org.tilewright.model.MaskTexture;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.TilesetPart;
import org.tilewright.model.WangKind;
import org.tilewright.model.WangSet;
import org.tilewright.model.WangTerrain;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.TerrainRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.tiles.sheets.Template;
import org.tilewright.tiles.terrain.Corner;
import org.tilewright.tiles.terrain.Masks;
import org.tilewright.tiles.terrain.Neighbourhoods;
import org.tilewright.tiles.terrain.TerrainInfo;
import org.tilewright.tiles.terrain.TileRef;

/** Every way of setting a terrain up. */
class TerrainEditsTest extends Editing {
    private TerrainEdits edits;

    @BeforeEach
    void makeEdits() {
        edits = new TerrainEdits(project, sheet.tileset());
    }

    private TileRef tile(int number) {
        return new TileRef(sheet.sheet(), address(number));
    }

    private TerrainInfo info(TilesetPart terrain) {
        return project.assets().terrains(sheet.tileset()).byId(terrain.getId()).orElseThrow();
    }

    private void paint(TilesetPart terrain, int fromX, int fromY, int toX, int toY) {
        box.chooseTerrain(new TerrainRef(sheet.tileset(), terrain.getId()));
        drag(Figure.RECTANGLE, fromX, fromY, toX, toY);
    }

    private AssetPath image(String name, int columns, int rows) throws IOException {
        AssetPath path = new AssetPath("textures/" + name + ".png");
        TileSheet.clashing(4, columns, rows).write(folder.resolve(path.path()));
        return path;
    }

    @Test
    void theNextEmptyShapeArmsItselfOnlyAfterAShapesFirstTile() {
        RuleTerrain terrain = edits.add("Path", TerrainMode.EDGES);
        RulesGrid grid = new RulesGrid(project, terrain);
        assertThat(grid.assign(tile(0))).isFalse();
        grid.arm(1);
        grid.assign(tile(0));
        grid.arm(0);
        grid.assign(tile(0));
        assertThat(grid.armed()).hasValue(4);

        grid.arm(0);
        grid.assign(tile(3));
        grid.assign(tile(3));
        assertThat(grid.armed()).hasValue(0);
        assertThat(grid.rulesOf(0)).hasSize(3);
        grid.remove(grid.rulesOf(0).getLast());
        assertThat(info(terrain).at(0).tiles()).containsExactly(tile(0), tile(3));

        grid.setAdvancing(false);
        grid.arm(85);
        grid.assign(tile(1));
        assertThat(grid.armed()).hasValue(85);
        assertThat(info(terrain).coverage()).hasToString("3 of 16 drawn");
    }

    @Test
    void aWholeMultipleOfThePresetIsReadAsVariants() {
        RuleTerrain terrain = edits.add("Path", TerrainMode.EDGES);
        RulesGrid grid = new RulesGrid(project, terrain);
        grid.assignPreset(
                IntStream.range(0, 32).mapToObj(i -> tile(i < 16 ? i : 31 - i)).toList());

        assertThat(info(terrain).at(Masks.N | Masks.E).tiles()).containsExactly(tile(3), tile(12));
        assertThat(grid.presetRefusal(20).orElseThrow()).contains("16 tiles", "20 are selected");
    }

    @Test
    void aStrokeOfBitsIsOneStep() throws Exception {
        RuleTerrain terrain = edits.add("Rock", TerrainMode.BLOB);
        BitPainter on = BitPainter.of(project, terrain, BitPainter.Ink.ON);
        on.paint(tile(1), 0.5, 0.1);
        on.paint(tile(1), 0.9, 0.5);
        on.paint(tile(2), 0.5, 0.5);
        on.finish();
        BitPainter ignore = BitPainter.of(project, terrain, BitPainter.Ink.IGNORE);
        ignore.paint(tile(1), 0.9, 0.1);
        ignore.finish();
        assertThat(info(terrain).coverage().drawn()).isEqualTo(3);

        BitPainter off = BitPainter.of(project, terrain, BitPainter.Ink.OFF);
        off.paint(tile(1), 0.5, 0.1);
        off.paint(tile(2), 0.5, 0.5);
        off.finish();
        assertThat(terrain.getRules())
                .singleElement()
                .satisfies(rule ->
                        assertThat(List.of(rule.getMask(), rule.getIgnore())).containsExactly(Masks.E, Masks.NE));
        undo();
        undo();
        undo();
        assertThat(terrain.getRules()).isEmpty();
    }

    @Test
    void wangTilesFollowTheirTerrainsWhenThoseMoveOrGo() throws Exception {
        WangSet set = edits.addWangSet("Land", WangKind.CORNER, List.of("Grass", "Sand", "Water"));
        for (int member = 1; member <= 3; member++) {
            BitPainter stroke = BitPainter.of(project, set, member);
            stroke.paint(tile(0), 0, 0);
            for (Corner corner : Corner.ALL) {
                stroke.paint(tile(member), corner.across(), corner.down());
            }
            stroke.finish();
        }
        WangTerrain water = set.getTerrains().getLast();
        edits.moveWangTerrain(set, 2, 0);
        assertThat(info(water).icon()).contains(tile(3));

        Deletion.ofTerrain(
                        project,
                        new TerrainRef(sheet.tileset(), set.getTerrains().get(1).getId()))
                .apply();
        assertThat(set.getTiles()).hasSize(3);
        assertThat(info(set.getTerrains().getLast()).icon()).contains(tile(2));
    }

    @Test
    void deletingATerrainEmptiesItsCellsAndMendsWhatJoinedIt() throws Exception {
        RuleTerrain path = edits.addTemplate("Path", Template.EDGES);
        RuleTerrain road = edits.addTemplate("Road", Template.EDGES);
        edits.setJoined(path, road, true, true);
        paint(path, 1, 1, 1, 1);
        paint(road, 2, 1, 4, 1);
        int joined = ground.getCells().get(1, 1);
        String before = bytes();
        Deletion deletion = Deletion.ofTerrain(project, new TerrainRef(sheet.tileset(), road.getId()));
        assertThat(deletion.question()).isEqualTo("Delete Road? That empties 3 cells on 1 map.");
        deletion.apply();

        assertThat(Grids.toMap(ground.getCells()).values()).containsExactly(joined - 2);
        assertThat(path.getJoins()).isEmpty();
        click(TileTool.BRUSH, 3, 3);
        assertThat(session.message()).startsWith("Choose a terrain");
        undo();
        assertThat(bytes()).isEqualTo(before);
    }

    @ParameterizedTest
    @EnumSource(names = "MASK", mode = EnumSource.Mode.EXCLUDE)
    void aTemplateIsSavedAndIsACompleteTerrain(Template template) throws IOException {
        RuleTerrain terrain = edits.addTemplate("Wall", template);

        assertThat(info(terrain).coverage()).matches(found -> found.drawn() == found.total());
        assertThat(edits.board(terrain.getId()).entries()).allMatch(entry -> entry.cell() != Cell.EMPTY);
        assertThat(project.assets().problems()).isEmpty();
    }

    @Test
    void detectedRulesAreShownBeforeAnythingChanges() throws IOException {
        SheetRef drawn =
                new TilesetEdits(project).useImage(ground, TerrainEdits.saveTemplate(project, Template.MASK, 8));
        String before = bytes();
        RuleTerrain proposed = edits.detect(
                "Cloud",
                TileSelection.all(drawn, project.assets().sheet(drawn).orElseThrow()),
                TerrainEdits.Reading.SIDES);
        Pixels sample = edits.preview(proposed).sample(0);

        assertThat(List.of(sample.at(16, 16), sample.at(8, 8))).containsExactly(-1, 0);
        assertThat(bytes()).isEqualTo(before);
        assertThat(info(edits.add(proposed)).coverage()).hasToString("47 of 47 drawn");
    }

    @Test
    void changingABlocksKindRetilesTheMapsAndTwoBlocksDoNotJoin() throws Exception {
        BlockSheet block =
                edits.addBlock("Grass", BlockKind.FLOOR, List.of(TerrainEdits.picture(image("block", 2, 3), -1)));
        paint(block, 1, 1, 2, 2);
        paint(
                edits.addBlock("Grass", BlockKind.NONE, List.of(TerrainEdits.picture(image("plain", 1, 1), -1))),
                3,
                1,
                3,
                2);
        assertThat(Cell.address(ground.getCells().get(2, 2)))
                .isEqualTo(Neighbourhoods.BLOB.shapes().indexOf(193));
        assertThat(tileset().getSheets().getLast().getName()).isEqualTo("Grass 2");

        String before = bytes();
        edits.rebake("Set Kind", block, () -> block.setKind(BlockKind.WALL));
        assertThat(Cell.address(ground.getCells().get(2, 2)))
                .isEqualTo(Neighbourhoods.EDGES.shapes().indexOf(65));
        undo();
        assertThat(bytes()).isEqualTo(before);
    }

    @Test
    void aBlocksPicturesAreAddedReorderedAndRemovedAStepEach() throws Exception {
        BlockSheet block = edits.addBlock("Water", BlockKind.NONE, List.of(TerrainEdits.picture(image("a", 1, 1), -1)));
        edits.addPicture(block, TerrainEdits.picture(image("b", 1, 1), -1));
        edits.movePicture(block, 1, 0);
        edits.removePicture(block, 1);
        assertThat(block.getPictures())
                .extracting(picture -> picture.getImage().stem())
                .containsExactly("b");

        undo();
        undo();
        assertThat(block.getPictures())
                .extracting(picture -> picture.getImage().stem())
                .containsExactly("a", "b");
    }

    @Test
    void aMaskTerrainsTextureDependsOnThePositionAndNotOnTheShape() throws IOException {
        MaskSheet mask = edits.addMask("Dirt", image("a", 1, 1));
        paint(mask, 0, 0, 39, 39);
        MaskTexture common = TerrainEdits.texture(image("b", 1, 1));
        common.setWeight(3);
        edits.rebake("Add Texture", mask, () -> mask.getTextures().add(common));
        CellGrid before = ground.getCells();
        assertThat(Grids.toMap(before).values().stream()
                        .filter(cell -> Cell.address(cell) >> 8 == 1)
                        .count())
                .isCloseTo(1200, within(60L));

        drag(Figure.LINE, 0, 5, 39, 30, Modifier.ERASE);
        Grids.toMap(ground.getCells())
                .forEach((at, cell) -> assertThat(cell >> 8).isEqualTo(before.get(at.x(), at.y()) >> 8));
    }

    @Test
    void blankTilesAtTheEndOfADraggedBoxAreLeftOutOfAPreset() {
        RulesGrid grid = new RulesGrid(project, edits.add("Rock", TerrainMode.BLOB));
        List<TileRef> box =
                IntStream.range(0, 49).mapToObj(i -> tile(i < 47 ? 1 : 0)).toList();
        assertThat(grid.forPreset(box, tile(0)::equals)).hasSize(47);
        assertThat(grid.forPreset(box, tile -> true)).hasSize(47);
        assertThat(grid.forPreset(box, tile -> false)).hasSize(49);
    }
}
