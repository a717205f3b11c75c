package org.tilewright.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import javax.swing.text.View;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.assets.Pixels;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.Pictures;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.BlendMode;
import org.tilewright.model.ColorSheet;
import org.tilewright.model.DrawOrder;
import org.tilewright.model.FillMode;
import org.tilewright.model.Grid;
import org.tilewright.model.LayerKind;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.RenderSize;
import org.tilewright.model.Sheet;
import org.tilewright.model.Sprite;
import org.tilewright.model.Tile;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.Rgba;

/** Animation, blending, cells' extras, fitted art, overlays and walls, from near and from afar. */
class TileLooksTest extends Rendering {
    private static final ModelFactory FACTORY = ModelFactory.eINSTANCE;
    private static final TileSheet ART = TileSheet.clashing(16, 4, 1);

    private SheetRef ref;
    private Sheet sheet;

    @BeforeEach
    void addArt() throws IOException {
        ref = project.addTileset("art", ART);
        sheet = assets.sheet(ref).orElseThrow();
    }

    private Node layer(CellGrid cells) {
        return TestProject.layer("Ground", ref, cells);
    }

    private static CellGrid one(int cell) {
        return CellGrid.EMPTY.edit().set(0, 0, cell).toGrid();
    }

    private static View view(int cellPixels) {
        return new View(0, 0, cellPixels, 4 * cellPixels, 4 * cellPixels);
    }

    /** Makes tile 0 show tiles 1 and 2 in turn, four to a second. */
    private void animate() {
        Tile tile = FACTORY.createTile();
        tile.setRate(4);
        for (int address = 1; address <= 2; address++) {
            tile.getFrames().add(FACTORY.createTileFrame());
            tile.getFrames().getLast().setAddress(address);
        }
        sheet.getTiles().add(tile);
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 4})
    void anAnimatedTilePlaysWithoutTouchingTheGridAndSaysWhenItNextChanges(int cellPixels) {
        animate();
        CellGrid cells = one(ART.cell(0));
        Node layer = layer(cells);
        double time = 0;
        for (int frame : new int[] {1, 2, 1}) {
            assertThat(view(cellPixels)
                            .draw(renderer, layer, DrawOptions.PLAIN.at(time))
                            .at(1, 1))
                    .isEqualTo(TileSheet.color(frame));
            time = renderer.nextChange().orElseThrow();
        }
        assertThat(time).isCloseTo(0.75, within(1e-6));
        assertThat(tilemap(layer).getCells()).isSameAs(cells);
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 4})
    void nothingIsDueWhileNoAnimatedCellIsInView(int cellPixels) {
        animate();
        draw(layer(one(ART.cell(3)).edit().set(500, 0, ART.cell(0)).toGrid()), view(cellPixels));

        assertThat(renderer.nextChange()).isEmpty();
    }

    private Node tileSprite(int tile, double x, double y) {
        Sprite sprite = FACTORY.createSprite();
        sprite.setTileset(ref.tileset());
        sprite.setSheet(ref.sheet());
        sprite.setTile(tile);
        Node node = Nodes.create("Thing", sprite);
        node.setX(x);
        node.setY(y);
        return node;
    }

    @Test
    void aSpriteShowsATileWithItsAnimation() {
        animate();

        assertThat(view(16).draw(renderer, tileSprite(0, 0.5, -0.5), DrawOptions.PLAIN.at(0.3))
                        .at(8, 8))
                .isEqualTo(TileSheet.color(2));
        assertThat(renderer.nextChange().orElseThrow()).isCloseTo(0.5, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 4})
    void aCellsOffsetAndAlphaAreItsOwn(int cellPixels) {
        CellGrid cells = one(ART.cell(1))
                .edit()
                .set(-9, 0, ART.cell(2), new CellExtras(176, 32, 0.5, List.of()))
                .set(3, 3, ART.cell(1))
                .toGrid();
        Pixels picture = draw(layer(cells), view(cellPixels));

        assertThat(Pictures.distance(picture.at(2 * cellPixels, 2 * cellPixels), Pixels.scale(TileSheet.color(2), 128)))
                .isLessThan(2);
        assertThat(List.of(picture.at(0, 0), picture.at(3 * cellPixels, 3 * cellPixels)))
                .containsOnly(TileSheet.color(1));
        assertThat(picture.at(2 * cellPixels - 1, 2 * cellPixels)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"TILE,STRETCH,0 16 16 16", "GRID,STRETCH,0 0 48 32", "GRID,KEEP_ASPECT,8 0 32 32"})
    void artIsDrawnAtItsOwnSizeOrFittedToTheCell(RenderSize size, FillMode fill, String area) {
        Grid grid = assets.tileset(ref.tileset()).orElseThrow().getGrid();
        grid.setCellWidth(48);
        grid.setCellHeight(32);
        sheet.setRenderSize(size);
        sheet.setFillMode(fill);
        Pixels picture = draw(layer(one(ART.cell(1))), view(48));

        assertThat(Grids.of(new CellRect(0, 0, 96, 96), picture::at).extent()).hasToString(area);
    }

    @Test
    void aTileWithoutArtShowsItsColourOnlyInTheEditor() {
        ColorSheet values = FACTORY.createColorSheet();
        values.setId("values");
        values.getTiles().add(FACTORY.createTile());
        values.getTiles().getFirst().setAddress(7);
        values.getTiles().getFirst().setOverlayColor(Rgba.parse("#123456"));
        assets.tileset(ref.tileset()).orElseThrow().getSheets().add(values);
        Node layer = TestProject.layer("Logic", new SheetRef(ref.tileset(), "values"), one(Cell.of(1, 7)));

        assertThat(view(16).draw(renderer, layer, new DrawOptions(component -> 1, Map.of(), 0, Box.NONE))
                        .at(8, 8))
                .isEqualTo(0xFF123456);
        assertThat(view(16).draw(renderer, layer, DrawOptions.picture(layer, assets, false))
                        .at(8, 8))
                .isZero();
    }

    /** The backdrop is #4080c0 and the art #cc3399. Each result was worked out from the W3C's formula. */
    @ParameterizedTest
    @CsvSource({
        "NORMAL,cc3399",
        "ADD,ffb3ff",
        "MULTIPLY,331a73",
        "SCREEN,d999e6",
        "OVERLAY,6634cd",
        "DARKEN,403399",
        "LIGHTEN,cc80c0",
        "COLOR_DODGE,ffa0ff",
        "COLOR_BURN,100096",
        "HARD_LIGHT,b333cd",
        "SOFT_LIGHT,665ac6",
        "DIFFERENCE,8c4d27",
        "EXCLUSION,a68073",
        "SUBTRACT,004d27",
        "DIVIDE,50ffff",
        "HUE,c44499",
        "SATURATION,3682cf",
        "COLOR,d43ba1",
        "LUMINOSITY,3878b8"
    })
    void aNodeBlendsWithWhatIsBehindItAndPassesItsModeDown(BlendMode mode, String expected) throws IOException {
        SheetRef paints = project.addTileset(
                "paints", new TileSheet(16, 2, 1, 0, 0, (tile, x, y) -> tile == 0 ? 0xFF4080C0 : 0xFFCC3399));
        Node root = TestProject.layer("Back", paints, one(Cell.of(1, 0)));
        Node group = Nodes.create("Group");
        group.setBlend(mode);
        group.getChildren()
                .add(TestProject.layer(
                        "Front",
                        paints,
                        one(Cell.of(1, 1)).edit().set(1, 0, Cell.of(1, 1)).toGrid()));
        root.getChildren().add(group);

        for (int cellPixels : new int[] {16, 4}) {
            Pixels picture = draw(root, view(cellPixels));
            assertThat(Pictures.distance(
                            picture.at(1, 1), Rgba.parse("#" + expected).argb()))
                    .as("%08x", picture.at(1, 1))
                    .isLessThan(3);
            assertThat(picture.at(cellPixels + 1, 1)).isEqualTo(0xFFCC3399);
        }
    }

    @ParameterizedTest
    @CsvSource({"AUTOMATIC,-1.9,1", "AUTOMATIC,-2.55,2", "MANUAL,-1.9,2"})
    void wallsAreSortedWithSpritesByTheirBaseRow(DrawOrder order, double y, int onTop) {
        Node walls = layer(CellGrid.EMPTY.edit().set(0, 2, ART.cell(1)).toGrid());
        tilemap(walls).setKind(LayerKind.WALL);
        tilemap(walls).setWallHeight(3);
        tilemap(walls).setDrawOrder(order);
        Node hero = tileSprite(2, 0.5, y);
        hero.setZ(0.1);
        Node root = Nodes.create("Level");
        root.getChildren()
                .addAll(List.of(layer(Grids.of(new CellRect(0, 0, 4, 4), (column, row) -> ART.cell(3))), walls, hero));
        Pixels picture = draw(root, view(16));

        assertThat(List.of(picture.at(8, 36), picture.at(8, 2), picture.at(8, 60)))
                .containsExactly(TileSheet.color(onTop), TileSheet.color(1), TileSheet.color(3));
    }
}
