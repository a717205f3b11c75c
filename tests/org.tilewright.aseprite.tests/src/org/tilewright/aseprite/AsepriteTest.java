package org.tilewright.aseprite;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.fixtures.AsepriteFile;
import org.tilewright.fixtures.Pictures;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.values.FrameList;
import org.tilewright.model.values.ProblemException;

/** Files decode to what was drawn, and frames flatten as Aseprite shows them. */
class AsepriteTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;
    private static final int VISIBLE = AsepriteFile.VISIBLE;

    private static Aseprite decode(AsepriteFile file) throws ProblemException {
        return Aseprite.decode(file.toBytes(), Path.of("art.aseprite"));
    }

    @Test
    void aCelIsCutOffAtTheCanvas() throws IOException {
        Aseprite file = decode(new AsepriteFile(2, 2, 32).layer("A").cel(0, -1, 1, 2, RED, GREEN, BLUE, BLUE));
        assertThat(file.flatten(0)).containsExactly(0, 0, GREEN, 0);
    }

    @Test
    void greyPixelsKeepTheirAlpha() throws IOException {
        assertThat(decode(new AsepriteFile(1, 1, 16).layer("A").cel(0, 0, 0, 1, 0x8040))
                        .flatten(0))
                .containsExactly(0x80404040);
    }

    @Test
    void theTransparentIndexShowsOnlyOnTheBackground() throws IOException {
        AsepriteFile file = new AsepriteFile(3, 1, 8)
                .palette(1, RED, GREEN, BLUE)
                .layer("Back", VISIBLE | AsepriteFile.BACKGROUND, 0, 0, 255)
                .layer("Front")
                .cel(0, 0, 0, 3, 1, 2, 2)
                .cel(1, 0, 0, 3, 1, 1, 0);
        assertThat(decode(file).flatten(0)).containsExactly(GREEN, BLUE, RED);
    }

    @Test
    void aLinkedCelTakesItsOwnFramesPalette() throws IOException {
        Aseprite file = decode(new AsepriteFile(1, 1, 8)
                .palette(0, 0, RED)
                .layer("A")
                .cel(0, 0, 0, 1, 1)
                .frame(250)
                .palette(0, 0, BLUE)
                .linkedCel(0, 0, 0, 0));
        assertThat(file.flatten(0)).containsExactly(RED);
        assertThat(file.flatten(1)).containsExactly(BLUE);
        assertThat(file.frames()).extracting(Aseprite.Frame::millis).containsExactly(100, 250);
    }

    @Test
    void aZIndexLiftsACelPastTheLayerThatItLandsOn() throws IOException {
        AsepriteFile file = new AsepriteFile(2, 1, 32)
                .layer("A")
                .layer("B")
                .layer("C")
                .cel(0, CellPoint.ORIGIN, 255, 1, 2, RED, RED)
                .cel(1, 0, 0, 2, GREEN, GREEN)
                .cel(2, 1, 0, 1, BLUE);
        assertThat(decode(file).flatten(0)).containsExactly(RED, BLUE);
    }

    @Test
    void hiddenGroupsAndReferenceLayersAreNotDrawn() throws IOException {
        AsepriteFile file = new AsepriteFile(1, 1, 32)
                .layer("A")
                .group("Off", 0, 255)
                .layer("In", VISIBLE, 1, 0, 255)
                .layer("Photo", VISIBLE | AsepriteFile.REFERENCE, 0, 0, 255)
                .cel(0, 0, 0, 1, RED)
                .cel(2, 0, 0, 1, GREEN)
                .cel(3, 0, 0, 1, BLUE);
        assertThat(decode(file).flatten(0)).containsExactly(RED);
    }

    @Test
    void aGroupsOpacityCountsOnlyWhereTheFileComposesGroups() throws IOException {
        AsepriteFile file = new AsepriteFile(1, 1, 32)
                .group("G", VISIBLE, 51)
                .layer("A", VISIBLE, 1, 0, 255)
                .layer("B", VISIBLE, 1, 0, 255)
                .cel(1, 0, 0, 1, RED)
                .cel(2, 0, 0, 1, BLUE);
        assertThat(decode(file).flatten(0)).containsExactly(BLUE);
        assertThat(decode(file.composingGroups()).flatten(0)).containsExactly(0x330000FF);
    }

    /** The backdrop is 0.2, 0.4, 0.8 and the layer 0.6, 0.6, 0.2, worked through each mode's formula. */
    @ParameterizedTest
    @CsvSource({
        "NORMAL,999933",
        "MULTIPLY,1f3d29",
        "SCREEN,adc2d6",
        "OVERLAY,3d7aad",
        "DARKEN,336633",
        "LIGHTEN,9999cc",
        "COLOR_DODGE,80ffff",
        "COLOR_BURN,000000",
        "HARD_LIGHT,5c8552",
        "SOFT_LIGHT,4072b4",
        "DIFFERENCE,663399",
        "EXCLUSION,8f85ad",
        "HUE,6e6e00",
        "SATURATION,4365a9",
        "COLOR,6d6d07",
        "LUMINOSITY,5f92f8",
        "ADDITION,ccffff",
        "SUBTRACT,000099",
        "DIVIDE,55aaff"
    })
    void eachBlendModeFollowsItsFormula(Blending mode, String expected) throws IOException {
        AsepriteFile file = new AsepriteFile(2, 1, 32)
                .layer("Back")
                .layer("Front", VISIBLE, 0, mode.ordinal(), 255)
                .cel(0, 0, 0, 1, 0xFF3366CC)
                .cel(1, 0, 0, 2, 0xFF999933, 0xFF999933);
        int[] pixels = decode(file).flatten(0);
        assertThat(Pictures.distance(pixels[0], HexFormat.fromHexDigits("ff" + expected)))
                .as("%08x", pixels[0])
                .isLessThan(2);
        assertThat(pixels[1]).as("over nothing").isEqualTo(0xFF999933);
    }

    @Test
    void flipBitsAreWhereTheCelSaysTheyAre() throws IOException {
        TileSheet art = TileSheet.asymmetric(2, 2, 1);
        int[] olderMasks = {0x20000000, 0x40000000, 0x80000000};
        Aseprite file = decode(new AsepriteFile(4, 2, 32)
                .tileset(0, "T", art)
                .tilemapLayer("A", VISIBLE, 0)
                .tiles(0, CellPoint.ORIGIN, olderMasks, 2, 1 | 0x20000000, 1 | 0x80000000));
        IntBinaryOperator tile = (x, y) -> art.painter().pixel(1, x, y);
        int[] flat = file.flatten(0);
        assertThat(Pictures.differences(
                        4,
                        2,
                        (x, y) -> flat[y * 4 + x],
                        (x, y) -> x < 2 ? tile.applyAsInt(1 - x, y) : tile.applyAsInt(y, x - 2),
                        0))
                .isEmpty();
    }

    @Test
    void userDataBelongsToTheTilesetAndThenToEachTile() throws IOException {
        Map<String, Object> nested = Map.of("loot", List.of("gem", 2.5, Map.of("rare", true)));
        Aseprite file = decode(new AsepriteFile(1, 1, 32)
                .data(Map.of("author", "me"))
                .tileset(3, "T", TileSheet.clashing(1, 3, 1))
                .data(Map.of("damage", 4))
                .data(Map.of())
                .data(Map.of())
                .data(nested)
                .tilemapLayer("A", VISIBLE, 3)
                .data(Map.of("solid", true)));
        assertThat(file.data().properties()).isEqualTo(Map.of("author", "me"));
        assertThat(file.tilesets().getFirst().data().properties()).isEqualTo(Map.of("damage", 4L));
        assertThat(file.tilesets().getFirst().tileData()).isEqualTo(Map.of(2, new UserData("", nested)));
        assertThat(file.layers().getFirst().data().properties()).isEqualTo(Map.of("solid", true));
    }

    @ParameterizedTest
    @CsvSource({
        "0,0,1 2 3",
        "1,0,3 2 1",
        "2,0,1 2 3 2",
        "3,0,3 2 1 2",
        "0,2,1 2 3 1 2 3",
        "2,1,1 2 3",
        "2,3,1 2 3 2 1 2 3"
    })
    void aTagPlaysInItsDirectionAsOftenAsItSays(int direction, int repeats, String run) throws IOException {
        Aseprite file = decode(new AsepriteFile(1, 1, 32)
                .tag("walk", 1, 3, direction, repeats)
                .frame(1)
                .frame(1)
                .frame(1));
        assertThat(file.tags().getFirst().run()).isEqualTo(FrameList.parse(run).frames());
    }
}
