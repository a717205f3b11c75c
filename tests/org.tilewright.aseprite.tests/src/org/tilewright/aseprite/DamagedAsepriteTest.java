package org.tilewright.aseprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.tilewright.fixtures.AsepriteFile;
import org.tilewright.fixtures.Seeded;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.values.ProblemException;

/** Whatever is done to a file's bytes, it is decoded whole or refused with a place. */
class DamagedAsepriteTest {
    private static final Path FILE = Path.of("art.aseprite");

    private static byte[] sample(int depth) {
        return new AsepriteFile(8, 8, depth)
                .composingGroups()
                .palette(0, 0, 0xFF102030, 0xFF405060)
                .data(Map.of("a", 1))
                .tileset(0, "T", TileSheet.asymmetric(4, 3, 1))
                .data(Map.of("list", List.of(1, "two", Map.of("x", 0.5))))
                .data(Map.of())
                .data(Map.of("solid", true))
                .tilemapLayer("Tiles", 1, 0)
                .group("G", 1, 200)
                .layer("Ink", 1, 1, 12, 128)
                .tag("idle", 0, 1, 2, 3)
                .slice("door", 1, 1, 2, 2)
                .tiles(0, -2, 1, 2, 1, 2 | 0xE0000000, 0, 1)
                .cel(2, 3, 3, 2, 1, 2, 0xFF000001, 0x80FF0002)
                .frame(50)
                .linkedCel(0, 0, 0, 0)
                .linkedCel(2, 1, 1, 0)
                .toBytes();
    }

    @Test
    void aFileCutShortAnywhereIsRefused() {
        byte[] whole = sample(32);
        for (int length = 0; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> Aseprite.decode(cut, FILE))
                    .isInstanceOf(ProblemException.class)
                    .hasMessageMatching("art.aseprite: at byte \\d+: .*cut short");
        }
    }

    @Seeded
    void changedBytesNeverEscapeAsAnotherFailure(Random random) {
        int decoded = 0;
        int refused = 0;
        for (int run = 0; run < 2000; run++) {
            byte[] bytes = sample(8 << random.nextInt(3));
            for (int changes = 1 + random.nextInt(4); changes > 0; changes--) {
                int at = random.nextInt(bytes.length - 4);
                int value = random.nextBoolean()
                        ? random.nextInt(256)
                        : new int[] {0, 1, 0x7F, 0x80, 0xFF}[random.nextInt(5)];
                Arrays.fill(bytes, at, at + (1 << random.nextInt(3)), (byte) value);
            }
            try {
                use(Aseprite.decode(bytes, FILE));
                decoded++;
            } catch (ProblemException e) {
                assertThat(e).hasMessageStartingWith("art.aseprite: at byte ");
                refused++;
            }
        }
        assertThat(List.of(decoded, refused)).allMatch(count -> count > 200);
    }

    private static void use(Aseprite file) {
        file.tags()
                .forEach(tag -> assertThat(tag.run())
                        .allMatch(frame -> frame < file.frames().size()));
        for (int frame = 0; frame < file.frames().size() && file.width() * file.height() < 10_000; frame++) {
            assertThat(file.flatten(frame)).hasSize(file.width() * file.height());
        }
    }

    @Test
    void aCelThatPromisesGigabytesIsRefusedBeforeItIsUnpacked() {
        byte[] bytes = new AsepriteFile(1, 1, 32).layer("A").cel(0, 0, 0, 1, 7).toBytes();
        int celSize = 128 + 16 + 25 + 22;
        Arrays.fill(bytes, celSize, celSize + 4, (byte) 0xFF);
        assertThatThrownBy(() -> Aseprite.decode(bytes, FILE)).hasMessageContaining("over the limit of 512 MB");
    }

    @Test
    void propertiesNestedPastTheLimitAreRefused() {
        Map<String, ?> nested = Map.of();
        for (int i = 0; i < 100; i++) {
            nested = Map.of("in", nested);
        }
        byte[] bytes = new AsepriteFile(1, 1, 32).data(nested).toBytes();
        assertThatThrownBy(() -> Aseprite.decode(bytes, FILE)).hasMessageContaining("nested deeper than the limit");
    }
}
