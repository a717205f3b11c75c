package org.tilewright.assets;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is written is read back by another decoder. */
class PngWriterTest {
    @ParameterizedTest
    @CsvSource({"1, 1, 1", "37, 21, 5", "1100, 700, 600"})
    void noiseWrittenInBandsComesBackAsItWas(int width, int height, int band) throws IOException {
        int[] pixels =
                new Random(width).ints(width * height).map(Pixels::premultiply).toArray();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        PngWriter writer = new PngWriter(out, width, height);
        int[] reused = new int[band * width];
        for (int y = 0; y < height; y += band) {
            int rows = Math.min(band, height - y);
            System.arraycopy(pixels, y * width, reused, 0, rows * width);
            writer.rows(reused, rows);
        }
        writer.finish();

        int[] read =
                ImageIO.read(new ByteArrayInputStream(out.toByteArray())).getRGB(0, 0, width, height, null, 0, width);
        assertThat(Arrays.mismatch(Arrays.stream(read).map(Pixels::premultiply).toArray(), pixels))
                .as("the first wrong pixel")
                .isEqualTo(-1);
        assertThat(inflatedLength(out.toByteArray())).isEqualTo(height * (1 + 4 * width));
    }

    @ParameterizedTest
    @CsvSource({"9000, 90, 3", "2100, 600, 9", "40, 3000, 700"})
    void runsOfRepeatedRowsComeBackAsTheyWere(int width, int height, int longestRun) throws IOException {
        Random random = new Random(height);
        int[] argb = new int[width * height];
        for (int y = 0; y < height; ) {
            int[] row = random.ints(width).map(rgb -> rgb | 0xFF000000).toArray();
            for (int left = 1 + random.nextInt(longestRun); left > 0 && y < height; left--, y++) {
                System.arraycopy(row, 0, argb, y * width, width);
            }
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        PngWriter.write(new Pixels(width, height, argb), png);
        int[] read =
                ImageIO.read(new ByteArrayInputStream(png.toByteArray())).getRGB(0, 0, width, height, null, 0, width);
        assertThat(Arrays.mismatch(read, argb)).isEqualTo(-1);
        assertThat(inflatedLength(png.toByteArray())).isEqualTo(height * (1 + 4 * width));
    }

    /** Checks the checksums on the way, which ImageIO does not. */
    private static int inflatedLength(byte[] png) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        ByteBuffer file = ByteBuffer.wrap(png);
        for (int at = 8; at < png.length; at += 12 + file.getInt(at)) {
            int length = file.getInt(at);
            CRC32 crc = new CRC32();
            crc.update(png, at + 4, 4 + length);
            assertThat(file.getInt(at + 8 + length)).isEqualTo((int) crc.getValue());
            if (new String(png, at + 4, 4, StandardCharsets.US_ASCII).equals("IDAT")) {
                packed.write(png, at + 8, length);
            }
        }
        return new InflaterInputStream(new ByteArrayInputStream(packed.toByteArray())).readAllBytes().length;
    }

    @Test
    void rowsLikeThoseAboveTakeLittleRoomAndReadBackExactly() throws IOException {
        int width = 9000;
        int height = 130;
        int[] stripes = new Random(1).ints(width).map(rgb -> rgb | 0xFF000000).toArray();
        int[] argb = new int[width * height];
        Arrays.setAll(argb, i -> i % 997 == 0 ? 0 : stripes[(i + i / width / 50) % width]);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        PngWriter.write(new Pixels(width, height, argb), png);
        int[] read =
                ImageIO.read(new ByteArrayInputStream(png.toByteArray())).getRGB(0, 0, width, height, null, 0, width);
        assertThat(Arrays.mismatch(read, argb)).isEqualTo(-1);
        assertThat(png.size()).isLessThan(argb.length / 4);
    }
}
