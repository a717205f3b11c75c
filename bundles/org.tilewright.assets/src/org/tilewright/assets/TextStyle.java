package org.tilewright.assets;

import org.tilewright.model.Alignment;
import org.tilewright.model.Label;

/**
 * How a label's text is set.
 *
 * @param size in pixels
 * @param wrapWidth in pixels, or 0 for lines of any length
 */
record TextStyle(
        int size,
        boolean smooth,
        Alignment align,
        int wrapWidth,
        boolean justify,
        boolean bold,
        boolean italic,
        boolean underline,
        boolean strikeout) {
    static TextStyle of(Label label, boolean smooth) {
        return new TextStyle(
                label.getSize(),
                smooth,
                label.getAlign(),
                label.getWrapWidth(),
                label.isJustify(),
                label.isBold(),
                label.isItalic(),
                label.isUnderline(),
                label.isStrikeout());
    }
}
