package org.tilewright.format.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.fixtures.Tmx;
import org.tilewright.model.values.ProblemException;

/** A map that cannot be imported says where and why, and leaves nothing behind. */
class DamagedMapTest extends Importing {
    private void assertRefused(Tmx map, int line, String cause) {
        assertThatThrownBy(() -> imported(map))
                .isInstanceOf(ProblemException.class)
                .hasMessageStartingWith(sources.resolve("map.tmx") + ":" + line + ": ")
                .hasMessageContaining(cause)
                .hasMessageNotContaining("null");
        assertThat(folder.resolve("a")).doesNotExist();
    }

    @ParameterizedTest
    @MethodSource("forms")
    void tooFewOrTooManyCellsAreRefused(String form) throws IOException {
        assertRefused(map(2, 2).layerOf("Ground", data(form, 1, 2, 3)), 7, "expected 2 x 2 = 4 cells but found 3");
        assertRefused(map(2, 2).layerOf("Ground", data(form, 1, 2, 3, 4, 5)), 7, "but found more");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip", "zstd"})
    void dataCutShortAnywhereIsRefused(String compression) throws IOException {
        byte[] whole = packed(compression, 1, 2, 3, 4, 5, 6);
        for (int length = 1; length < whole.length; length++) {
            assertRefused(map(3, 2).layerOf("Ground", base64(compression, Arrays.copyOf(whole, length))), 7, "");
        }
    }

    @Test
    void aPartOfACellTooManyIsRefused() throws IOException {
        assertRefused(
                map(1, 1).layerOf("Ground", base64("", Arrays.copyOf(packed("", 1), 6))), 7, "in the middle of a cell");
    }

    /** The members of a gzip stream follow one another, so this unpacks to 4 GB. */
    @Test
    void aDecompressionBombIsRefusedWithoutBeingUnpacked() throws IOException {
        byte[] member = packed("gzip", new int[1 << 20]);
        ByteArrayOutputStream bomb = new ByteArrayOutputStream();
        IntStream.range(0, 1024).forEach(i -> bomb.writeBytes(member));

        assertRefused(map(2, 2).layerOf("Ground", base64("gzip", bomb.toByteArray())), 7, "but found more");
        assertRefused(map(65536, 65536).layerOf("Ground", base64("gzip", bomb.toByteArray())), 7, "over the limit");
    }

    static Stream<Arguments> damage() {
        return Stream.of(
                arguments(map(2, 2).layerOf("A", "<data encoding='csv'>\n1,2,\n3,x\n</data>"), 9, "expected a tile id"),
                arguments(map(2, 1).layerOf("A", "<data encoding='csv'>1,4294967296</data>"), 7, "expected a tile id"),
                arguments(map(2, 1).layerOf("A", "<data encoding='csv'>1,-1</data>"), 7, "expected a tile id"),
                arguments(map(1, 1).layerOf("A", "<data><tile gid='1.5'/></data>"), 7, "whole number"),
                arguments(map(1, 1).layerOf("A", "<data encoding='hex'>01</data>"), 7, "encoding \"hex\""),
                arguments(map(1, 1).layerOf("A", base64("lzma", new byte[4])), 7, "compression \"lzma\""),
                arguments(map(1, 1).layer("A", 200_000), 7, "tile 200000 is in none of the map's tilesets"),
                arguments(map(-1, 1).layer("A", 1), 6, "width=\"-1\""),
                arguments(map(1, 1).with("tilewidth", 0), 2, "tilewidth=\"0\""),
                arguments(map(1, 1).with("orientation", "round"), 2, "\"round\" is not one of"),
                arguments(map(1, 1).add("<tileset firstgid='9' source='gone.tsx'/>"), 6, "gone.tsx is missing"),
                arguments(
                        map(1, 1).add("<objectgroup><object template='gone.tx'/></objectgroup>"),
                        6,
                        "gone.tx is missing"),
                arguments(map(1, 1).add("<tileset firstgid='9' source='map.tmx'/>"), 2, "expected a Tiled <tileset>"),
                arguments(map(1, 1).add("<<<<<<< HEAD"), 6, "merge conflict"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("damage")
    void damageIsReportedByLineAndCause(Tmx map, int line, String cause) {
        assertRefused(map, line, cause);
    }
}
