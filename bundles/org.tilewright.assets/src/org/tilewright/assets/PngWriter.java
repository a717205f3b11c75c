package org.tilewright.assets;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * Writes a PNG a band of rows at a time, compressing on every core. ImageIO needs the whole picture in memory and uses
 * one.
 */
public final class PngWriter {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    private static final byte[] ZLIB_HEADER = {0x78, (byte) 0x9C};
    /** An empty deflate block that is marked as the last. */
    private static final byte[] LAST_BLOCK = {3, 0};

    private static final int LEVEL = 4;
    private static final int PIECE_BYTES = 2 << 20;

    private final DataOutputStream out;
    private final int width;
    private final Adler32 checksum = new Adler32();
    private final Deque<CompletableFuture<byte[]>> pending = new ArrayDeque<>();

    public PngWriter(OutputStream stream, int width, int height) throws IOException {
        this.out = new DataOutputStream(stream);
        this.width = width;
        out.write(SIGNATURE);
        byte[] eightBitRgba = {8, 6, 0, 0, 0};
        chunk(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put(eightBitRgba)
                        .array());
        chunk("IDAT", ZLIB_HEADER);
    }

    public static void write(Pixels image, OutputStream stream) throws IOException {
        PngWriter writer = new PngWriter(stream, image.width(), image.height());
        writer.rows(image.argb(), image.height());
        writer.finish();
    }

    /** Adds the next rows, as premultiplied ARGB. The array may be used again at once. */
    public void rows(int[] argb, int count) throws IOException {
        int[] row = new int[width];
        int rowsInPiece = Math.max(1, PIECE_BYTES / (4 * width));
        for (int first = 0; first < count; first += rowsInPiece) {
            int rows = Math.min(rowsInPiece, count - first);
            ByteBuffer raw = ByteBuffer.allocate(rows * (1 + 4 * width));
            for (int y = first; y < first + rows; y++) {
                // No filter: tiles repeat exactly, which deflate finds best in plain bytes.
                raw.put((byte) 0);
                for (int x = 0; x < width; x++) {
                    int pixel = argb[y * width + x];
                    row[x] = Integer.rotateLeft(pixel >>> 24 == 255 ? pixel : Pixels.unpremultiply(pixel), 8);
                }
                raw.asIntBuffer().put(row);
                raw.position(raw.position() + 4 * width);
            }
            checksum.update(raw.array());
            pending.add(CompletableFuture.supplyAsync(() -> deflate(raw.array()), Thread.ofVirtual()::start));
            drainTo(4 * Runtime.getRuntime().availableProcessors());
        }
    }

    public void finish() throws IOException {
        drainTo(0);
        chunk(
                "IDAT",
                ByteBuffer.allocate(6)
                        .put(LAST_BLOCK)
                        .putInt((int) checksum.getValue())
                        .array());
        chunk("IEND", new byte[0]);
    }

    private void drainTo(int most) throws IOException {
        while (pending.size() > most) {
            chunk("IDAT", pending.remove().join());
        }
    }

    /** Blocks that end on a byte and are not marked as the last, so that pieces can follow one another. */
    private static byte[] deflate(byte[] raw) {
        Deflater deflater = new Deflater(LEVEL, true);
        try {
            deflater.setInput(raw);
            byte[] packed = new byte[raw.length + raw.length / 256 + 256];
            return Arrays.copyOf(packed, deflater.deflate(packed, 0, packed.length, Deflater.SYNC_FLUSH));
        } finally {
            deflater.end();
        }
    }

    private void chunk(String type, byte[] data) throws IOException {
        byte[] name = type.getBytes(StandardCharsets.US_ASCII);
        CRC32 crc = new CRC32();
        crc.update(name);
        crc.update(data);
        out.writeInt(data.length);
        out.write(name);
        out.write(data);
        out.writeInt((int) crc.getValue());
    }
}
