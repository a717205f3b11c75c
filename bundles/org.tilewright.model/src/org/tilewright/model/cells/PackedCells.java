package org.tilewright.model.cells;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.zip.DataFormatException;

/**
 * The cells of one chunk as a palette, in order of first use, and an index for each cell. Equal cells always give equal
 * bytes. A chunk of one value has no indices, and only a palette of over 256 has their high bytes.
 */
final class PackedCells {
    private static final int HASH_BITS = 11;
    static final int MAX_BYTES = Short.BYTES + Chunk.AREA * (Integer.BYTES + 2);

    private static final ThreadLocal<PackedCells> SCRATCH =
            ThreadLocal.withInitial(() -> new PackedCells(new int[Chunk.AREA], new byte[2 * Chunk.AREA]));

    private final int[] palette;
    /** Every cell's low byte, then every cell's high byte. */
    private final byte[] indices;

    private PackedCells(int[] palette, byte[] indices) {
        this.palette = palette;
        this.indices = indices;
    }

    static PackedCells of(int[] cells) {
        short[] numberByHash = new short[1 << HASH_BITS];
        int[] palette = SCRATCH.get().palette;
        byte[] indices = SCRATCH.get().indices;
        int count = 0;
        // Every cell is looked up, since a test for the end of a run is a branch that cannot be foreseen.
        for (int i = 0; i < Chunk.AREA; i++) {
            int value = cells[i];
            int hash = value * 0x9E3779B1 >>> Integer.SIZE - HASH_BITS;
            int index = numberByHash[hash] - 1;
            while (index >= 0 && palette[index] != value) {
                hash = hash + 1 & (1 << HASH_BITS) - 1;
                index = numberByHash[hash] - 1;
            }
            if (index < 0) {
                index = count++;
                palette[index] = value;
                numberByHash[hash] = (short) count;
            }
            indices[i] = (byte) index;
            indices[Chunk.AREA + i] = (byte) (index >> 8);
        }
        return new PackedCells(Arrays.copyOf(palette, count), Arrays.copyOf(indices, indexBytes(count)));
    }

    private static int indexBytes(int paletteSize) {
        return paletteSize == 1 ? 0 : paletteSize <= 256 ? Chunk.AREA : 2 * Chunk.AREA;
    }

    static PackedCells fromBytes(ByteBuffer bytes) throws DataFormatException {
        int count = bytes.remaining() < Short.BYTES ? 0 : bytes.getShort();
        if (count < 1 || count > Chunk.AREA || bytes.remaining() != count * Integer.BYTES + indexBytes(count)) {
            throw new DataFormatException("it does not hold " + Chunk.AREA + " cells");
        }
        int[] palette = new int[count];
        Arrays.setAll(palette, i -> bytes.getInt());
        byte[] indices = new byte[bytes.remaining()];
        bytes.get(indices);
        PackedCells cells = new PackedCells(palette, indices);
        if (!cells.isWithinPalette()) {
            throw new DataFormatException("a cell is not in its palette");
        }
        return cells;
    }

    private boolean isWithinPalette() {
        // Its sign is set by any index that is too high. A branch for each cell would take longer than inflating does.
        int room = 0;
        int last = palette.length - 1;
        if (indices.length == Chunk.AREA) {
            for (byte index : indices) {
                room |= last - (index & 0xFF);
            }
        } else if (indices.length > 0) {
            for (int i = 0; i < Chunk.AREA; i++) {
                room |= last - index(i);
            }
        }
        return room >= 0;
    }

    byte[] toBytes() {
        ByteBuffer bytes = ByteBuffer.allocate(size()).putShort((short) palette.length);
        for (int value : palette) {
            bytes.putInt(value);
        }
        return bytes.put(indices).array();
    }

    int size() {
        return Short.BYTES + palette.length * Integer.BYTES + indices.length;
    }

    /** Whether the value changes often from one cell to the next, in some rows from the middle. */
    boolean isNoisy() {
        int changes = 0;
        for (int i = Chunk.AREA / 2; i < Math.min(indices.length, Chunk.AREA / 2 + 4 * Chunk.SIDE); i++) {
            changes += indices[i] == indices[i - 1] ? 0 : 1;
        }
        return changes > Chunk.SIDE / 2;
    }

    boolean isEmpty() {
        return palette.length == 1 && palette[0] == Cell.EMPTY;
    }

    int get(int cell) {
        return palette[index(cell)];
    }

    private int index(int cell) {
        if (indices.length == Chunk.AREA) {
            return indices[cell] & 0xFF;
        }
        return indices.length == 0 ? 0 : indices[cell] & 0xFF | (indices[Chunk.AREA + cell] & 0xFF) << 8;
    }

    void read(int[] into, IntUnaryOperator mapping) {
        int[] mapped = new int[palette.length];
        for (int i = 0; i < mapped.length; i++) {
            mapped[i] = mapping.applyAsInt(palette[i]);
        }
        if (indices.length == 0) {
            Arrays.fill(into, 0, Chunk.AREA, mapped[0]);
        } else if (indices.length == Chunk.AREA) {
            for (int i = 0; i < Chunk.AREA; i++) {
                into[i] = mapped[indices[i] & 0xFF];
            }
        } else {
            for (int i = 0; i < Chunk.AREA; i++) {
                into[i] = mapped[index(i)];
            }
        }
    }

    boolean sameAs(PackedCells other) {
        return Arrays.equals(palette, other.palette) && Arrays.equals(indices, other.indices);
    }

    IntStream values() {
        return Arrays.stream(palette);
    }

    void tally(Chunk.Tally tally) {
        int[] times = new int[palette.length];
        for (int i = 0; i < Chunk.AREA; i++) {
            times[index(i)]++;
        }
        for (int i = 0; i < times.length; i++) {
            tally.add(palette[i], times[i]);
        }
    }
}
