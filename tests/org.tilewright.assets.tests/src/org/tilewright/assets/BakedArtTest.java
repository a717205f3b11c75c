package org.tilewright.assets;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.BlockKind;
import org.tilewright.model.BlockSheet;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.Frame;
import org.tilewright.model.ImageCut;
import org.tilewright.model.LayerKind;
import org.tilewright.model.MaskSheet;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Playback;
import org.tilewright.model.RenderSize;
import org.tilewright.model.Tile;
import org.tilewright.model.Tilemap;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.TerrainRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Points;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.Rgba;
import org.tilewright.tiles.collision.Outline;
import org.tilewright.tiles.terrain.LayerEditor;
import org.tilewright.tiles.terrain.Masks;
import org.tilewright.tiles.terrain.Neighbourhoods;

/** Sheets that are composed from blocks and masks, and walls that are extruded from those. */
class BakedArtTest {
    private static final ModelFactory FACTORY = ModelFactory.eINSTANCE;
    private static final int GREEN = 0xFF00FF00;
    private static final int RED = 0xFFFF0000;

    @TempDir
    Path folder;

    private Assets assets;
    private Tileset tileset;
    private SheetRef ref;

    @BeforeEach
    void makeProject() throws IOException {
        TestProject project = new TestProject(folder);
        ref = new SheetRef(
                project.addTileset("art", TileSheet.clashing(16, 1, 1)).tileset(), "baked");
        assets = new Assets(project.files());
        tileset = assets.tileset(ref.tileset()).orElseThrow();
    }

    private AssetPath image(String name, TileSheet art) throws IOException {
        art.write(folder.resolve(name));
        return new AssetPath(name);
    }

    private AssetPath plain(String name, int color) throws IOException {
        return image(name, new TileSheet(4, 1, 1, 0, 0, (tile, x, y) -> color));
    }

    private BlockSheet block(BlockKind kind, AssetPath image, int... frames) {
        BlockSheet sheet = FACTORY.createBlockSheet();
        sheet.setId(ref.sheet());
        sheet.setKind(kind);
        for (int frame : frames) {
            sheet.getPictures().add(FACTORY.createBlockPicture());
            sheet.getPictures().getLast().setImage(image);
            sheet.getPictures().getLast().setFrame(frame);
        }
        tileset.getSheets().add(sheet);
        return sheet;
    }

    private ImageCut cut(AssetPath image, int width, int height) {
        ImageCut cut = FACTORY.createImageCut();
        cut.setImage(image);
        cut.setCellWidth(width);
        cut.setCellHeight(height);
        assets.settings().orElseThrow().getImages().add(cut);
        return cut;
    }

    private MaskSheet mask() throws IOException {
        MaskSheet sheet = FACTORY.createMaskSheet();
        sheet.setId(ref.sheet());
        sheet.getTextures().add(FACTORY.createMaskTexture());
        sheet.getTextures().getFirst().setImage(plain("green.png", GREEN));
        tileset.getSheets().add(sheet);
        return sheet;
    }

    private static int blob(int mask) {
        return Neighbourhoods.BLOB.shapes().indexOf(mask);
    }

    @Test
    void framesOfASheetAreTheStepsOfABlocksAnimation() throws IOException {
        AssetPath water = image("water.png", TileSheet.clashing(24, 12, 6));
        cut(water, 96, 144);
        BlockSheet sheet = block(BlockKind.FLOOR, water, 0, 1, 2);
        sheet.setPlayback(Playback.PING_PONG);
        SheetArt art = assets.art(ref);

        assertThat(Block.read(sheet, assets).readout(sheet).split(" \u00b7 "))
                .containsExactly("Floor (2x3)", "48 px", "3 pictures", "8 fps", "47 tiles");
        assertThat(IntStream.range(0, 5)
                        .map(step ->
                                art.tile(art.frameAt(blob(255), step / 8.0)).at(0, 0)))
                .containsExactlyElementsOf(
                        Stream.of(50, 54, 58, 54, 50).map(TileSheet::color).toList());
    }

    @Test
    void aBlockOfTheWrongShapeIsKeptAndNamedAndMendsWithItsImage() throws IOException {
        AssetPath image = image("grass.png", TileSheet.clashing(8, 4, 4));
        BlockSheet sheet = block(BlockKind.FLOOR, image, -1);
        assertThat(Block.read(sheet, assets).refusal().orElseThrow()).startsWith("grass.png is 32 x 32 pixels");
        assertThat(Block.read(sheet, assets).readout(sheet)).endsWith("not usable yet");
        assertThat(assets.art(ref).tile(46).argb())
                .isEqualTo(Pixels.placeholder(16, 16).argb());

        image("grass.png", TileSheet.clashing(8, 4, 6));
        assets.forget(image);
        assertThat(assets.art(ref).tile(46).at(0, 0)).isEqualTo(TileSheet.color(18));
        sheet.getPictures().getFirst().setFrame(3);
        assertThat(Block.read(sheet, assets).refusal()).contains("frame 3 of grass.png is not there");
    }

    @Test
    void aDrawingIsABlockAtItsOwnSizeAndADamagedOneIsAProblem() throws IOException {
        Files.writeString(folder.resolve("wall.SVG"), """
                \ufeff<?xml version="1.0" encoding="UTF-8"?>\r
                <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">
                <svg xmlns="http://www.w3.org/2000/svg" width="32" height="32" viewBox="0 0 4 4">
                  <rect width="4" height="4" fill="red"/><rect x="1" y="1" width="2" height="2" fill="#0f0"/>
                </svg>""");
        block(BlockKind.WALL, new AssetPath("wall.SVG"), -1);
        assertThat(assets.art(ref).tile(15).argb()).hasSize(256).containsOnly(GREEN);
        assertThat(assets.art(ref).tile(0).argb()).containsOnly(RED);

        Files.writeString(folder.resolve("cut.svg"), "<svg><rect");
        Files.writeString(
                folder.resolve("huge.svg"), "<svg xmlns='http://www.w3.org/2000/svg' width='99999' height='9'/>");
        Stream.of("cut.svg", "huge.svg").map(AssetPath::new).forEach(assets::image);
        assertThat(assets.problems())
                .extracting(Problem::message)
                .hasSize(2)
                .allMatch(message -> message.matches(".*(damaged|limit).*"));
    }

    private Tilemap layerOf(CellRect area) {
        Tilemap layer = Nodes.component(TestProject.layer("Ground", ref, CellGrid.EMPTY), Tilemap.class)
                .orElseThrow();
        layer.setBounds(area.grown(1));
        LayerEditor editor = assets.editor(layer);
        editor.paint(area, new TerrainRef(ref.tileset(), ref.sheet()));
        editor.retile(area);
        editor.content().applyTo(layer);
        return layer;
    }

    @Test
    void aSolidBlockBlocksWithItsFramesOutlines() throws IOException {
        AssetPath image = image("wall.png", TileSheet.clashing(16, 2, 2));
        Frame frame = FACTORY.createFrame();
        frame.setWidth(32);
        frame.setHeight(32);
        frame.getOutlines().add(Points.parse("2,4 30,4 30,30 2,30"));
        cut(image, 0, 0).getFrames().add(frame);
        Tile solid = FACTORY.createTile();
        solid.setCollision(CollisionShape.FULL);
        block(BlockKind.WALL, image, 0).getTiles().add(solid);

        assertThat(Outline.join(
                        assets.colliders(layerOf(new CellRect(0, 0, 5, 3))).all()))
                .singleElement()
                .satisfies(outline -> {
                    assertThat(outline.points()).hasSize(4);
                    assertThat(Box.around(outline.points())).isEqualTo(new Box(2, 4, 78, 46));
                });
    }

    @Test
    void theDefaultMaskCutsOpenSidesAndTheOutlineRunsOnlyAlongThem() throws IOException {
        mask().setOutline(Rgba.ofArgb(RED));
        Pixels top = assets.art(ref).tile(blob(124));

        assertThat(assets.art(ref).tile(blob(255)).argb()).containsOnly(GREEN);
        assertThat(IntStream.of(1, 2, 3, 15).map(y -> top.at(0, y))).containsExactly(0, RED, GREEN, GREEN);
    }

    @Test
    void aMasksFortySevenCellsAreInAscendingOrder() throws IOException {
        mask().setMask(image(
                "mask.png", new TileSheet(2, 8, 8, 0, 0, (tile, x, y) -> 0xFF000000 | 0x010101 * 5 * tile)));

        assertThat(IntStream.of(0, 1, 4, 5, 7, 255)
                        .map(mask -> assets.art(ref).tile(blob(mask)).at(8, 8) >>> 24))
                .containsExactly(0, 5, 10, 15, 20, 230);
    }

    @Test
    void aWallIsAColumnOfBodyTilesUnderACapWithTheShapeOfItsBase() throws IOException {
        mask();
        Tilemap layer = layerOf(new CellRect(0, 0, 2, 1));
        layer.setKind(LayerKind.WALL);
        layer.setWallHeight(3);
        layer.setCapTexture(plain("red.png", RED));
        int cell = Cell.oriented(layer.getCells().get(0, 0), new Orientation(1, false));
        TileArt column = assets.art(layer, SheetRef.slotsOf(layer)).tile(cell);
        SheetArt flat = assets.art(ref);

        assertThat(column.box()).isEqualTo(new Box(0, -32, 16, 16));
        assertThat(column.pixels().crop(0, 0, 16, 8).argb())
                .isEqualTo(
                        Arrays.stream(flat.tile(blob(Masks.E)).crop(0, 0, 16, 8).argb())
                                .map(pixel -> pixel == 0 ? 0 : RED)
                                .toArray());
        assertThat(IntStream.range(8, 46).map(y -> column.pixels().at(12, y)))
                .as("no gap under the cap")
                .doesNotContain(0);
        assertThat(column.pixels().crop(0, 16, 16, 16).argb())
                .isEqualTo(flat.tile(blob(31)).argb());
        assertThat(column.pixels().crop(0, 32, 16, 16).argb())
                .isEqualTo(flat.tile(blob(7)).argb());
        assertThat(assets.art(layer, SheetRef.slotsOf(layer))).isEqualTo(assets.art(layer, SheetRef.slotsOf(layer)));
    }

    @Test
    void theBoardIsCaptionedAndTheSampleMapGoesWhereTilesAreLarger() throws IOException {
        mask();
        TerrainBoard board = new TerrainBoard(assets, ref.tileset(), tileset, ref.sheet());
        double[] steps = {0.125, 0.5, 1, 2, 3, 24};

        assertThat(board.entries())
                .hasSize(47)
                .extracting(entry -> entry.sides() + "/" + entry.notches())
                .contains("\u00b7/", "NESW/nw");
        assertThat(board.tile(board.entries().getLast(), 0).orElseThrow().argb())
                .containsOnly(GREEN);
        assertThat(board.fit(1000, 500, steps))
                .matches(layout -> layout.sample().minY() == 0 && layout.zoom() == 2);
        assertThat(board.fit(700, 1200, steps))
                .matches(layout -> layout.sample().minX() == 0 && layout.zoom() == 3);
        assertThat(board.fit(10, 10, steps).zoom()).isEqualTo(0.125);
        assertThat(board.nextChange(0)).isInfinite();
    }

    @Test
    void aPlainBlockIsOneTileThatTheSampleMapRepeats() throws IOException {
        block(BlockKind.NONE, plain("red.png", RED), -1).setRenderSize(RenderSize.GRID);
        TerrainBoard board = new TerrainBoard(assets, ref.tileset(), tileset, ref.sheet());

        assertThat(board.entries()).hasSize(1);
        assertThat(board.sample(0).crop(16, 16, 128, 32).argb()).containsOnly(RED);
    }
}
