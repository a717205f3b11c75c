package org.tilewright.format.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.assets.Assets;
import org.tilewright.assets.Pixels;
import org.tilewright.fixtures.Folders;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.Pictures;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.fixtures.Tmx;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.Rgba;

/** A map's layers become nodes with the same cells. */
class TiledLayersTest extends Importing {
    private static final int FLIP_X = 0x80000000;
    private static final int FLIP_Y = 0x40000000;
    private static final int FLIP_DIAGONAL = 0x20000000;

    @ParameterizedTest
    @MethodSource("forms")
    void everyEncodingGivesTheSameCells(String form) throws IOException {
        int[] gids = new Random(1).ints(37 * 35, 0, 7).toArray();
        gids[0] = 2 | FLIP_X;

        Tilemap layer = TestProject.tilemap(imported(map(37, 35).layerOf("Ground", data(form, gids))), "Ground");

        CellRect area = new CellRect(0, 0, 37, 35);
        CellGrid expected = Grids.of(
                area,
                (x, y) -> x + y == 0
                        ? Cell.oriented(SHEET.cell(1), new Orientation(0, true))
                        : gids[y * 37 + x] == 0 ? Cell.EMPTY : SHEET.cell(gids[y * 37 + x] - 1));
        assertThat(Grids.toMap(layer.getCells())).isEqualTo(Grids.toMap(expected));
        assertThat(layer.getBounds()).isEqualTo(area);
        assertThat(notes).isEmpty();
    }

    /** Tiled swaps a tile's axes first, and then mirrors it. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void allEightFlipsShowAsTiledDefinesThem(int flips) throws IOException {
        TileSheet sheet = TileSheet.asymmetric(8, 3, 2);
        sheet.write(sources.resolve("art.png"));
        int gid = 5 | flips << 29;

        Pixels tile = shown(imported(map(1, 1).layer("Ground", gid)), "Ground", 0, 0);

        IntBinaryOperator expected = (x, y) -> {
            int across = (gid & FLIP_X) == 0 ? x : 7 - x;
            int down = (gid & FLIP_Y) == 0 ? y : 7 - y;
            return (gid & FLIP_DIAGONAL) == 0
                    ? sheet.painter().pixel(4, across, down)
                    : sheet.painter().pixel(4, down, across);
        };
        assertThat(Pictures.differences(8, 8, tile::at, expected, 0)).isEmpty();
    }

    @Test
    void anInfiniteMapsChunksKeepTheirPlaces() throws IOException {
        Tmx map = map(30, 20).with("infinite", 1).layerOf("Ground", """
                <data encoding="csv">
                <chunk x="-2" y="-16" width="2" height="2">1,0,0,2</chunk>
                <chunk x="64" y="0" width="2" height="2">0,3,0,0</chunk>
                </data>""").layerOf("Empty", "<data encoding=\"csv\"/>");

        Scene scene = imported(map);

        Tilemap layer = TestProject.tilemap(scene, "Ground");
        assertThat(Grids.toMap(layer.getCells()))
                .containsOnly(
                        entry(new CellPoint(-2, -16), SHEET.cell(0)),
                        entry(new CellPoint(-1, -15), SHEET.cell(1)),
                        entry(new CellPoint(65, 0), SHEET.cell(2)));
        assertThat(layer.getBounds()).isEqualTo(new CellRect(-2, -16, 68, 18));
        assertThat(TestProject.tilemap(scene, "Empty").getCells().isEmpty()).isTrue();
    }

    @Test
    void groupsBecomeParentsAndLayersKeepTheirOrder() throws IOException {
        Scene scene = imported(map(1, 1)
                .layer("Back", 1)
                .add("<group name='Town' offsetx='4' offsety='16' opacity='0.5' visible='0'"
                        + " locked='1' tintcolor='#80102030'>")
                .layer("Roofs", 2)
                .add("</group>")
                .layer("Front", 3));

        assertThat(Nodes.layers(scene.getRoot()))
                .extracting(layer -> Nodes.pathOf(Nodes.of(layer)))
                .containsExactly("map/Back", "map/Town/Roofs", "map/Front");
        assertThat(Nodes.find(scene.getRoot(), "Town").orElseThrow())
                .extracting(Node::getX, Node::getY, Node::getOpacity, Node::isVisible, Node::isLocked, Node::getTint)
                .containsExactly(0.5, -2.0, 0.5, false, true, new Rgba(0x10, 0x20, 0x30, 0x80));
    }

    @Test
    void layersWithoutIdsGetDifferentOnesWhateverTheirNames() throws IOException {
        Tmx map = map(1, 1);
        Stream.of("A", "A 2", "A", "A").forEach(name -> map.add("<layer name='" + name + "' width='1' height='1'/>"));

        assertThat(imported(map).getRoot().getChildren())
                .extracting(Node::getId)
                .hasSize(4)
                .doesNotHaveDuplicates();
    }

    @Test
    void importingTwiceLosesAndDuplicatesNothing() throws IOException {
        TileSheet.asymmetric(8, 3, 2).write(sources.resolve("other/art.png"));
        Tmx map = map(3, 1)
                .tileset(7, "art", "other/art.png", SHEET)
                .tileset(13, "gone", "gone.png", SHEET)
                .layer("Ground", 1, 7, 13);
        imported(map);
        Map<String, String> once = Folders.contents(project);

        imported(map);

        assertThat(Folders.contents(project)).isEqualTo(once);
        assertThat(once.keySet())
                .filteredOn(path -> !path.startsWith("imports/") && !path.startsWith(".git"))
                .hasSize(7);
    }

    @Test
    void whatIsLeftOutIsNamedOnceWithItsLine() throws IOException {
        imported(map(1, 1)
                .add("<hologram/>")
                .add("<group name='A' mode='dissolve'/>")
                .add("<group name='B' mode='dissolve'/>"));
        assertThat(notes)
                .extracting(Problem::line, Problem::message)
                .containsExactly(
                        tuple(6, "not imported: <hologram>, which is not known"),
                        tuple(7, "not imported: the blend mode \"dissolve\""));
    }

    @Test
    void anImageLayerLosesItsTransparentColour() throws IOException {
        String key = HexFormat.of().toHexDigits(TileSheet.color(0)).substring(2);
        Node sky = Nodes.find(
                        imported(map(1, 1)
                                        .add("<imagelayer name='Sky'><image source='art.png' trans='" + key
                                                + "'/></imagelayer>"))
                                .getRoot(),
                        "Sky")
                .orElseThrow();
        Pixels image = new Assets(new ProjectFiles(project))
                .image(sky.getMaterial().getTexture())
                .orElseThrow();
        assertThat(List.of(image.at(0, 0), image.at(8, 0))).containsExactly(0, TileSheet.color(1));
    }

    @Test
    void aLargeLayerThatIsPackedOnSeveralThreadsKeepsEveryCell() throws IOException {
        int[] gids = new Random(1).ints(300 * 333, 1, 7).toArray();
        Tilemap layer = TestProject.tilemap(imported(map(300, 333).layerOf("Ground", data("zlib", gids))), "Ground");
        assertThat(IntStream.range(0, gids.length)
                        .filter(i -> layer.getCells().get(i % 300, i / 300) != SHEET.cell(gids[i] - 1)))
                .isEmpty();
        assertThat(layer.getCells().extent()).isEqualTo(new CellRect(0, 0, 300, 333));
    }
}
