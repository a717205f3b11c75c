package org.tilewright.tiles.paths;

import java.util.Arrays;

/**
 * The cells that a search has still to visit, as a radix heap. It relies on estimates never falling below the last one
 * taken, as in A*. Of equal ones the newest comes first, so that a search runs straight across open ground.
 */
final class Frontier {
    /** The last bits of an estimate are rounding, which would tell equal ones apart. */
    private static final int NOISE = 16;

    /** Keys and cells in turn, by the highest bit in which the key differs from the last one taken. */
    private final long[][] buckets = new long[Long.SIZE][];

    private final int[] used = new int[Long.SIZE];
    private long last;
    private int count;

    Frontier() {
        Arrays.fill(buckets, new long[0]);
    }

    boolean isEmpty() {
        return count == 0;
    }

    /** @param estimate not negative */
    void add(double estimate, long cell) {
        long key = Double.doubleToRawLongBits(estimate) + (1 << NOISE - 1) >>> NOISE;
        count++;
        put(key < last ? last : key, cell);
    }

    private void put(long key, long cell) {
        // The quick compiler has no instruction for counting leading zeros, but a double's exponent says the same.
        int number = key == last ? 0 : (int) (Double.doubleToRawLongBits(key ^ last) >>> 52) - 1022;
        int at = used[number];
        long[] bucket = buckets[number];
        if (at == bucket.length) {
            bucket = Arrays.copyOf(bucket, 2 * at + 16);
            buckets[number] = bucket;
        }
        bucket[at] = key;
        bucket[at + 1] = cell;
        used[number] = at + 2;
    }

    /** Takes a cell of the lowest estimate. There must be one. */
    long remove() {
        if (used[0] == 0) {
            refill();
        }
        count--;
        used[0] -= 2;
        return buckets[0][used[0] + 1];
    }

    private void refill() {
        int number = 1;
        while (used[number] == 0) {
            number++;
        }
        long[] bucket = buckets[number];
        int end = used[number];
        long least = bucket[0];
        for (int at = 2; at < end; at += 2) {
            least = bucket[at] < least ? bucket[at] : least;
        }
        last = least;
        used[number] = 0;
        for (int at = 0; at < end; at += 2) {
            put(bucket[at], bucket[at + 1]);
        }
    }
}
