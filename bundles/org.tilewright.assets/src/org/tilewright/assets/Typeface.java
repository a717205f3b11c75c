package org.tilewright.assets;

import org.tilewright.model.values.AssetPath;

/** Turns one line of text into pixels. */
interface Typeface {
    /** Text is cut off beyond this many pixels each way. */
    int MAX_SIDE = 4096;

    /** White, or in the font's own colours. It is at least a pixel wide. */
    Pixels line(String text, TextStyle style);

    /** How wide {@link #line} is. */
    default int width(String text, TextStyle style) {
        return line(text, style).width();
    }

    default boolean uses(AssetPath image) {
        return false;
    }
}
