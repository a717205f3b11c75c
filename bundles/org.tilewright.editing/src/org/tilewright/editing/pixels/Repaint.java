package org.tilewright.editing.pixels;

import org.tilewright.editing.FileStep;
import org.tilewright.model.values.ProblemException;

/** Replaces an image's file. It never replaces one that another program has changed since. */
final class Repaint extends FileStep {
    private final PixelArt art;
    private final byte[] before;
    private final byte[] after;

    Repaint(String label, PixelArt art, byte[] before, byte[] after) {
        super(label, art.project(), (long) before.length + after.length);
        this.art = art;
        this.before = before;
        this.after = after;
    }

    @Override
    protected void play(boolean forwards) throws ProblemException {
        art.write(forwards ? before : after, forwards ? after : before);
    }
}
