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

    private static final byte FILTER_NONE = 0;
    private static final byte FILTER_UP = 2;
    private static final int HIGH_BITS = 0x80808080;
    private static final int TRIAL_ROWS = 8;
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
        int rowsInPiece = Math.max(1, PIECE_BYTES / (4 * width));
        // Flat art packs best as differences from the row above, and busy tiles as they are, since they repeat exactly.
        boolean differences = count >= Math.max(rowsInPiece, 8 * TRIAL_ROWS)
                && deflate(lines(argb, count / 2, TRIAL_ROWS, true)).length
                        < deflate(lines(argb, count / 2, TRIAL_ROWS, false)).length;
        for (int first = 0; first < count; first += rowsInPiece) {
            byte[] raw = lines(argb, first, Math.min(rowsInPiece, count - first), differences);
            checksum.update(raw);
            pending.add(CompletableFuture.supplyAsync(() -> deflate(raw), Thread.ofVirtual()::start));
            drainTo(4 * Runtime.getRuntime().availableProcessors());
        }
    }

    /** Rows as the format has them. The first of a band has none above it at hand, so it is never a difference. */
    private byte[] lines(int[] argb, int first, int count, boolean differences) {
        ByteBuffer raw = ByteBuffer.allocate(count * (1 + 4 * width));
        int[] row = new int[width];
        for (int y = first; y < first + count; y++) {
            boolean up = differences && y > 0;
            raw.put(up ? FILTER_UP : FILTER_NONE);
            for (int x = 0, at = y * width; x < width; x++, at++) {
                int pixel = argb[at];
                int above = up ? argb[at - width] : 0;
                row[x] = pixel == above ? 0 : minus(rgba(pixel), rgba(above));
            }
            raw.asIntBuffer().put(row);
            raw.position(raw.position() + 4 * width);
        }
        return raw.array();
    }

    private static int rgba(int pixel) {
        return Integer.rotateLeft(pixel >>> 24 == 255 || pixel == 0 ? pixel : Pixels.unpremultiply(pixel), 8);
    }

    /** Subtracts each of four bytes, with no borrowing between them. */
    private static int minus(int a, int b) {
        return ((a | HIGH_BITS) - (b & ~HIGH_BITS)) ^ (a ^ ~b) & HIGH_BITS;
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
