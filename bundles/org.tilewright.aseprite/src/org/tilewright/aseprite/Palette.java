package org.tilewright.aseprite;

import org.tilewright.model.values.ProblemException;

/** The first 256 colours, which are all that pixels can name, as they stand while a file is read. */
final class Palette {
    private static final int SIZE = 256;

    /** Earlier frames share this, so a change copies it. */
    private int[] colors = new int[SIZE];

    private boolean hasNewChunk;

    int[] colors() {
        return colors;
    }

    void read(Input in) throws ProblemException {
        hasNewChunk = true;
        colors = colors.clone();
        in.skip(4);
        int first = in.int32();
        int last = in.int32();
        in.skip(8);
        for (int i = first; i >= 0 && i <= last && i < SIZE; i++) {
            boolean named = (in.word() & 1) != 0;
            colors[i] = Integer.rotateRight(Integer.reverseBytes(in.int32()), Byte.SIZE);
            if (named) {
                in.text();
            }
        }
    }

    /** Old chunks have no alpha, and are written beside new ones for old readers. */
    void readOld(Input in, int brightest) throws ProblemException {
        if (hasNewChunk) {
            return;
        }
        colors = colors.clone();
        int at = 0;
        for (int packets = in.word(); packets > 0; packets--) {
            at += in.octet();
            for (int count = (in.octet() - 1 & 0xFF) + 1; count > 0 && at < SIZE; count--) {
                int color = 0xFF;
                for (int channel = 0; channel < 3; channel++) {
                    color = color << 8 | Math.min(255, in.octet() * 255 / brightest);
                }
                colors[at++] = color;
            }
        }
    }
}
