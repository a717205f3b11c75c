package org.tilewright.assets;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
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

    private static final int TRIAL_ROWS = 8;
    private static final int LEVEL = 4;
    private static final int PIECE_BYTES = 2 << 20;

    /** How far back deflate can look. Past this many bytes of repeated rows, nothing is lost by starting afresh. */
    private static final int WINDOW_BYTES = 32 << 10;

    private static final int MOST_PENDING_BYTES = 16 << 20;

    private final DataOutputStream out;
    private final int width;
    private final Adler32 checksum = new Adler32();
    private final Deque<Piece> pending = new ArrayDeque<>();

    /** Runs of repeated rows, by their length. Each is compressed once. */
    private final Map<Integer, CompletableFuture<byte[]>> repeats = new HashMap<>();

    private int pendingBytes;

    private record Piece(CompletableFuture<byte[]> packed, int rawBytes) {}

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
        PngRows rows = new PngRows(argb, width);
        int rowsInPiece = Math.max(1, PIECE_BYTES / PngRows.bytesInRow(width));
        // Flat art packs best as differences from the row above, and busy tiles as they are, since they repeat exactly.
        boolean differences = count >= Math.max(rowsInPiece, 8 * TRIAL_ROWS)
                && deflate(rows.bytes(count / 2, TRIAL_ROWS, true)).length
                        < deflate(rows.bytes(count / 2, TRIAL_ROWS, false)).length;
        int first = 0;
        for (int y = 0; y < count; ) {
            int run = 0;
            while (run < rowsInPiece && y + run < count && rows.repeats(y + run)) {
                run++;
            }
            if (run * PngRows.bytesInRow(width) >= WINDOW_BYTES) {
                add(rows.bytes(first, y - first, differences));
                addRepeats(run);
                first = y + run;
            }
            y += Math.max(1, run);
            if (y == count || y - first >= rowsInPiece) {
                add(rows.bytes(first, y - first, differences));
                first = y;
            }
        }
    }

    private void add(byte[] raw) throws IOException {
        if (raw.length > 0) {
            checksum.update(raw);
            pending.add(new Piece(deflateSoon(raw), raw.length));
            pendingBytes += raw.length;
            drainTo(MOST_PENDING_BYTES);
        }
    }

    private void addRepeats(int count) {
        byte[] line = PngRows.repeat(width);
        for (int i = 0; i < count; i++) {
            checksum.update(line);
        }
        pending.add(new Piece(
                repeats.computeIfAbsent(count, key -> {
                    ByteBuffer raw = ByteBuffer.allocate(count * line.length);
                    while (raw.hasRemaining()) {
                        raw.put(line);
                    }
                    return deflateSoon(raw.array());
                }),
                0));
    }

    private static CompletableFuture<byte[]> deflateSoon(byte[] raw) {
        return CompletableFuture.supplyAsync(() -> deflate(raw), Thread.ofVirtual()::start);
    }

    public void finish() throws IOException {
        drainTo(-1);
        chunk(
                "IDAT",
                ByteBuffer.allocate(6)
                        .put(LAST_BLOCK)
                        .putInt((int) checksum.getValue())
                        .array());
        chunk("IEND", new byte[0]);
    }

    private void drainTo(int mostBytes) throws IOException {
        while (!pending.isEmpty()
                && (pendingBytes > mostBytes || pending.element().packed().isDone())) {
            Piece piece = pending.remove();
            pendingBytes -= piece.rawBytes();
            chunk("IDAT", piece.packed().join());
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
