package org.tilewright.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.model.values.ProblemException;

/** Decoding, from PNGs that are put together byte by byte so that no encoder has a say. */
class ImageFilesTest {
    private static final Path FILE = Path.of("art.png");

    /** A PNG of one row. The row is in hexadecimal, and so is each extra chunk, after its name and a colon. */
    private static byte[] png(int width, int depth, int colorType, String row, String... extras) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(HexFormat.of().parseHex("00" + row));
        }
        List<String> chunks = new ArrayList<>(List.of(extras));
        chunks.addFirst("IHDR:%08x00000001%02x%02x000000".formatted(width, depth, colorType));
        chunks.addAll(List.of("IDAT:" + HexFormat.of().formatHex(packed.toByteArray()), "IEND:"));

        ByteBuffer file = ByteBuffer.allocate(1024).putLong(0x89504E470D0A1A0AL);
        for (String chunk : chunks) {
            byte[] name = chunk.substring(0, 4).getBytes(StandardCharsets.US_ASCII);
            byte[] data = HexFormat.of().parseHex(chunk.substring(5));
            CRC32 crc = new CRC32();
            crc.update(name);
            crc.update(data);
            file.putInt(data.length).put(name).put(data).putInt((int) crc.getValue());
        }
        return Arrays.copyOf(file.array(), file.position());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            grey            | 8  | 0 | 4080                             | ff404040 ff808080 |
            grey, 1 bit     | 1  | 0 | 40                               | ff000000 ffffffff |
            grey, 4 bits    | 4  | 0 | 48                               | ff444444 ff888888 |
            grey, 16 bits   | 16 | 0 | 40408080                         | ff404040 ff808080 |
            grey, keyed     | 8  | 0 | 4080                             | 00000000 ff808080 | tRNS:0040
            1 bit, keyed    | 1  | 0 | 40                               | ff000000 00000000 | tRNS:0001
            4 bits, keyed   | 4  | 0 | 48                               | 00000000 ff888888 | tRNS:0004
            4 bits, key 0   | 4  | 0 | 08                               | 00000000 ff888888 | tRNS:0000
            16 bits, keyed  | 16 | 0 | 40408080                         | 00000000 ff808080 | tRNS:4040
            grey, alpha     | 8  | 4 | 40ff8080                         | ff404040 80404040 |
            the same in 16  | 16 | 4 | 4040ffff80808080                 | ff404040 80404040 |
            colour          | 8  | 2 | 102030405060                     | ff102030 ff405060 | gAMA:000186a0
            colour, keyed   | 8  | 2 | 102030405060                     | 00000000 ff405060 | tRNS:001000200030
            colour, 16 bits | 16 | 2 | 101020203030404050506060         | ff102030 ff405060 |
            colour, alpha   | 8  | 6 | 1020300040506080                 | 00000000 80202830 |
            the same in 16  | 16 | 6 | 101020203030ffff4040505060608080 | ff102030 80202830 |
            indexed, 2 bits | 2  | 3 | 40                               | ff405060 ff102030 | PLTE:102030405060
            indexed, alpha  | 8  | 3 | 0001                             | 80202830 ff102030 | PLTE:405060102030 tRNS:80
            """)
    void everyKindOfPngGivesItsStoredColoursPremultiplied(
            String kind, int depth, int colorType, String row, String expected, String extras) throws IOException {
        Pixels pixels = ImageFiles.decode(
                png(2, depth, colorType, row, extras == null ? new String[0] : extras.split(" ")), FILE);

        assertThat("%08x %08x".formatted(pixels.at(0, 0), pixels.at(1, 0)))
                .as(kind)
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "gif", "bmp", "jpg"})
    void anImageCutShortIsRefusedWithAReason(String format) throws IOException {
        BufferedImage image = new BufferedImage(32, 32, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 32, 32, new Random(1).ints(32 * 32).toArray(), 0, 32);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(image, format, out);
        byte[] whole = out.toByteArray();

        assertThat(ImageFiles.decode(whole, FILE).width()).isEqualTo(32);
        for (int length = 0; length < whole.length - 40; length += 1 + length / 8) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> ImageFiles.decode(cut, FILE), "%d of %d bytes", length, whole.length)
                    .isInstanceOf(ProblemException.class)
                    .hasMessageStartingWith("art.png: cannot read the image: ")
                    .hasMessageNotContaining("null");
        }
    }

    @Test
    void anImageOverTheLimitIsRefusedByItsHeader() {
        assertThatThrownBy(() -> ImageFiles.decode(png(2_000_000_000, 8, 6, "00"), FILE))
                .hasMessageContaining("over the limit of 16384 pixels");
    }

    @Test
    void textIsNotAnImage() {
        assertThatThrownBy(() -> ImageFiles.decode("version 1 of a pointer".getBytes(StandardCharsets.UTF_8), FILE))
                .hasMessageContaining("not a PNG, JPEG, GIF or BMP");
    }
}
