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
    private static final ThreadLocal<Inflater> INFLATER = ThreadLocal.withInitial(() -> new Inflater(true));
    /** Room for the largest chunk, even if it does not compress. */
    private static final int BUFFER = PackedCells.MAX_BYTES + 256;

    private ChunkCodec() {}

    static String encode(PackedCells cells) {
        Deflater deflater = DEFLATER.get();
        deflater.reset();
        deflater.setInput(cells.toBytes());
        deflater.finish();
        byte[] buffer = new byte[BUFFER];
        return Base64.getEncoder().encodeToString(Arrays.copyOf(buffer, deflater.deflate(buffer)));
    }

    static PackedCells decode(String word) {
        Inflater inflater = INFLATER.get();
        inflater.reset();
        byte[] buffer = new byte[BUFFER];
        try {
            inflater.setInput(Base64.getDecoder().decode(word));
            return PackedCells.fromBytes(ByteBuffer.wrap(buffer, 0, inflater.inflate(buffer)));
        } catch (DataFormatException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }
}
