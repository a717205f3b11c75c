package org.tilewright.model.cells;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** Turns a chunk's cells into the compressed word that files hold, and back. Any thread may call it. */
final class ChunkCodec {
    // Making either costs more than coding a chunk does.
    private static final ThreadLocal<Deflater> DEFLATER =
            ThreadLocal.withInitial(() -> new Deflater(Deflater.BEST_SPEED, true));
    /** Where cells seldom repeat their neighbours, a search for repeats takes most of the time and finds little. */
    private static final ThreadLocal<Deflater> NOISE_DEFLATER = ThreadLocal.withInitial(() -> {
        Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
        deflater.setStrategy(Deflater.HUFFMAN_ONLY);
        return deflater;
    });

    private static final ThreadLocal<Inflater> INFLATER = ThreadLocal.withInitial(() -> new Inflater(true));
    /** Room for the largest chunk, even if it does not compress. */
    private static final int BUFFER = PackedCells.MAX_BYTES + 256;

    private static final ThreadLocal<byte[]> BUFFERS = ThreadLocal.withInitial(() -> new byte[BUFFER]);

    private ChunkCodec() {}

    static String encode(PackedCells cells) {
        Deflater deflater = (cells.isNoisy() ? NOISE_DEFLATER : DEFLATER).get();
        deflater.reset();
        deflater.setInput(cells.toBytes());
        deflater.finish();
        byte[] buffer = BUFFERS.get();
        int length = 0;
        while (!deflater.finished()) {
            length += deflater.deflate(buffer, length, BUFFER - length);
        }
        return Base64.getEncoder().encodeToString(Arrays.copyOf(buffer, length));
    }

    static PackedCells decode(String word) {
        Inflater inflater = INFLATER.get();
        inflater.reset();
        byte[] buffer = BUFFERS.get();
        try {
            inflater.setInput(Base64.getDecoder().decode(word));
            return PackedCells.fromBytes(ByteBuffer.wrap(buffer, 0, inflater.inflate(buffer)));
        } catch (DataFormatException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }
}
