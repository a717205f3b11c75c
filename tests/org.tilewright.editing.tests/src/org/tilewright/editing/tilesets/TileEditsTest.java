package org.tilewright.editing.tilesets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tilewright.model.ModelPackage.Literals.TILE__COLLISION;
import static org.tilewright.model.ModelPackage.Literals.TILE__OCCLUDERS;
import static org.tilewright.model.ModelPackage.Literals.TILE__OUTLINES;
import static org.tilewright.model.ModelPackage.Literals.TILE__ROLE;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.assets.Pixels;
import org.tilewright.assets.SheetArt;
import org.tilewright.editing.Editing;
import org.tilewright.editing.paint.TileTool;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.GridSheet;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Scene;
import org.tilewright.model.Sheet;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.Tile;
import org.tilewright.model.TileGroup;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Points;

/** Changing what tiles are, and deleting them. */
class TileEditsTest extends Editing {
    private TileEdits edits;

    @BeforeEach
    void makeEdits() {
        edits = new TileEdits(project);
    }

    private TileSelection tiles(int... numbers) {
        return TileSelection.of(
                sheet, Arrays.stream(numbers).map(Editing::address).toArray());
    }

    private Sheet art() {
        return tileset().getSheets().getFirst();
    }

    private Tile tile(int number) {
        return edits.read(tiles(number)).getFirst();
    }

    @Test
    void aTileStartsWithTheUsualDefaults() {
        Tile tile = tile(0);

        assertThat(tile.getCollision()).isEqualTo(CollisionShape.NONE);
        assertThat(List.of(
                        tile.getOneWayAngle(),
                        tile.getFriction(),
                        tile.getBounciness(),
                        tile.getCollisionScale(),
                        tile.getPriority()))
                .containsExactly(45.0, 0.5, 0.0, 1.0, 1.0);
        assertThat(art().getTiles()).isEmpty();
    }

    @Test
    void anEditAppliesToEverySelectedTileAndDefaultsLeaveNoTrace() throws IOException {
        edits.set(tiles(5, 1).toggled(address(9)).toggled(address(5)), TILE__COLLISION, CollisionShape.TOP);
        assertThat(art().getTiles()).extracting(Tile::getAddress).containsExactly(address(1), address(9));

        edits.set(tiles(1, 2), ModelPackage.Literals.TILE__TAGS, List.of("ice"));
        edits.set(tiles(1, 9), TILE__COLLISION, null);
        edits.set(tiles(2), ModelPackage.Literals.TILE__TAGS, null);
        assertThat(art().getTiles()).singleElement().extracting(Tile::getTags).isEqualTo(List.of("ice"));
    }

    @Test
    void makingATileSolidTurnsCollidableOnInEverySceneAndReachesTheColliders() throws Exception {
        AssetPath closed = disk.addScene(
                        "closed",
                        TestProject.layer("Far", sheet, CellGrid.EMPTY),
                        TestProject.layer("Other", disk.addTileset("other", ART), CellGrid.EMPTY))
                .path();
        given("112");
        String before = bytes();
        edits.set(tiles(1), TILE__ROLE, CollisionRole.ONE_WAY);

        Scene far = project.files().load(closed, Scene.class);
        assertThat(Stream.of(ground, TestProject.tilemap(far, "Far"), TestProject.tilemap(far, "Other"))
                        .map(Tilemap::isCollidable))
                .containsExactly(true, true, false);
        assertThat(project.assets().colliders(ground).counts()).hasToString("2 one-way");
        undo();
        assertThat(bytes()).isEqualTo(before);

        redo();
        edit(() -> props.setCollidable(false));
        edits.set(tiles(1), TILE__COLLISION, CollisionShape.TOP);
        assertThat(props.isCollidable()).isFalse();
    }

    @Test
    void aDroppedSheetIsFittedAndFittedAgainWhenItsCutIsCorrected() throws IOException {
        AssetPath image = new AssetPath("textures/hill_16x16.png");
        new TileSheet(16, 3, 1, 0, 0, (tile, x, y) -> tile == 0 || tile == 1 && x + y >= 15 ? -1 : 0)
                .write(folder.resolve(image.path()));
        edit(() -> ground.setTileset(null));
        GridSheet hill = (GridSheet) project.assets()
                .sheet(new TilesetEdits(project).useImage(ground, image))
                .orElseThrow();
        assertThat(hill.getTiles())
                .extracting(Tile::getCollision)
                .containsExactly(CollisionShape.FULL, CollisionShape.OUTLINES);
        assertThat(ground.isCollidable()).isTrue();

        edit(() -> new TilesetEdits(project).recut(hill, ModelPackage.Literals.GRID_SHEET__COLUMNS, 6));
        assertThat(hill.getTiles()).hasSize(4);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "TOP_LEFT;0,0 8,0 0,8",
                "TOP_RIGHT;0,0 8,0 8,8",
                "BOTTOM_RIGHT;8,0 8,8 0,8",
                "BOTTOM_LEFT;0,0 8,8 0,8"
            })
    void eachRampIsOneButtonAndFitTakesItAway(Ramp ramp, String points) {
        edits.setRamp(tiles(1), ramp);
        assertThat(tile(1).getOutlines()).containsExactly(Points.parse(points));

        edits.fitToArt(tiles(1));
        assertThat(tile(1).getCollision()).isEqualTo(CollisionShape.FULL);
        assertThat(tile(1).getOutlines()).isEmpty();
    }

    @Test
    void pointsAreAddedOnEdgesDraggedToPixelsAndRemoved() throws Exception {
        edits.setRamp(tiles(1), Ramp.BOTTOM_RIGHT);
        OutlineEditor editor = OutlineEditor.ofTiles(project, tiles(1, 2), TILE__OUTLINES);
        editor.press(new Vector2d(4.2, 3.9), 0.5);
        editor.move(new Vector2d(5.4, 5.6));
        editor.release();
        editor.press(new Vector2d(7.8, 0.1), 0.5);
        editor.move(new Vector2d(30, 1.2));
        editor.release();
        assertThat(tile(2).getOutlines()).hasToString("[8,1 8,8 0,8 5,6]");

        editor.remove(new Vector2d(0, 8), 0.5);
        assertThat(tile(1).getOutlines()).hasToString("[8,1 8,8 5,6]");
        editor.remove(new Vector2d(8, 8), 0.5);
        assertThat(tile(1).getCollision()).isEqualTo(CollisionShape.NONE);
        undo();
        assertThat(tile(1).getOutlines()).hasToString("[8,1 8,8 5,6]");
    }

    @Test
    void anOccluderIsDrawnTheSameWayAndACancelledDragChangesNothing() {
        OutlineEditor editor = OutlineEditor.ofTiles(project, tiles(1), TILE__OCCLUDERS);
        editor.addPolygon();
        editor.press(new Vector2d(2, 2), 0.5);
        editor.move(new Vector2d(0, 0));
        editor.cancel();
        editor.release();

        assertThat(tile(1).getOccluders()).hasToString("[2,2 6,2 6,6 2,6]");
        assertThat(tile(1).getCollision()).isEqualTo(CollisionShape.NONE);
    }

    @Test
    void aBlockOfTilesAnimatesAsOneStartingFromItself() {
        edits.animate(tiles(0, 4), List.of(address(1), address(2)));
        edits.setDuration(tiles(0, 4), 0, 1000);
        SheetArt shown = project.assets().art(sheet);

        assertThat(Stream.of(0.9, 1.1, 1.2, 1.3).map(time -> shown.frameAt(address(4), time)))
                .containsExactly(address(4), address(5), address(6), address(4));
        edits.animate(tiles(0, 4), List.of());
        assertThat(project.assets().art(sheet).isAnimated()).isFalse();
    }

    @Test
    void aDraggedBlockBecomesOneLargeTile() {
        assertThat(edits.mergeIntoLargeTile(tiles(10, 9, 6, 5))).isEqualTo(tiles(5));
        Pixels large = project.assets().art(sheet).tile(address(5));

        assertThat(List.of(large.width(), large.at(0, 0), large.at(15, 15)))
                .containsExactly(16, TileSheet.color(5), TileSheet.color(10));
    }

    @Test
    void settingsGroupsAndTerrainsAreCopiedToAnotherSheet() throws Exception {
        SheetRef winter = disk.addTileset("winter", TileSheet.clashing(8, 4, 2));
        edits.set(tiles(1, 15), ModelPackage.Literals.TILE__TAGS, List.of("ice"));
        edits.addGroup("Rocks", tiles(2, 3));
        new RulesGrid(project, new TerrainEdits(project, sheet.tileset()).add("Path", TerrainMode.EDGES))
                .assignPreset(tiles(0, 1).tiles());
        String before = bytes();
        edits.copySettings(sheet, winter);

        Sheet copy = project.assets().sheet(winter).orElseThrow();
        assertThat(copy.getTiles()).extracting(Tile::getAddress).containsExactly(address(1));
        assertThat(copy.getGroups()).extracting(TileGroup::getIcon).containsExactly(address(2));
        assertThat(project.assets().terrains(winter.tileset()).all().getFirst().coverage())
                .hasToString("2 of 16 drawn");
        undo();
        assertThat(bytes()).isEqualTo(before);
    }

    @Test
    void deletingATileCountsItsCellsEmptiesThemAndOneUndoBringsAllBack() throws Exception {
        disk.addScene(
                "closed", TestProject.layer("Far", sheet, Grids.of(new CellRect(0, 0, 40, 30), (x, y) -> ART.cell(1))));
        given("1213");
        edits.animate(tiles(1, 2), List.of(address(2)));
        edits.animate(tiles(3), List.of(address(1)));
        edits.addGroup("Rocks", tiles(1, 2));
        choose(1, 1);
        String before = bytes();
        Deletion deletion = Deletion.ofTiles(project, tiles(1));
        assertThat(deletion.question()).isEqualTo("Delete this tile? That empties 1,202 cells on 2 maps.");
        deletion.apply();

        click(TileTool.BRUSH, 0, 0);
        assertThat(session.message()).startsWith("Choose a tile");
        assertThat(rows(ground)).containsExactly(".2.3");
        assertThat(tile(3).getFrames()).hasSize(1);
        assertThat(art().getGroups().getFirst().getIcon()).isEqualTo(address(2));
        assertThat(Deletion.ofTiles(project, tiles(1)).question()).endsWith("No map uses it.");
        undo();
        assertThat(bytes()).isEqualTo(before);
    }

    @Test
    void aDeletedSheetIsAProblemOnlyWhileACellNamesIt() throws Exception {
        given("12");
        Deletion.ofSheet(project, sheet).apply();
        project.assets().art(ground, SheetRef.slotsOf(ground));
        assertThat(project.assets().problems()).isEmpty();

        undo();
        new TilesetEdits(project).removeSheet(art());
        project.assets().art(ground, SheetRef.slotsOf(ground));
        assertThat(project.assets().problems()).singleElement().asString().contains("no sheet");
    }

    @Test
    void nothingIsDeletedWhileASceneCannotBeRead() throws IOException {
        Files.writeString(folder.resolve("scenes/broken.scene"), "<scene");

        assertThatThrownBy(() -> Deletion.ofTiles(project, tiles(1))).hasMessageContaining("broken.scene");
    }
}
