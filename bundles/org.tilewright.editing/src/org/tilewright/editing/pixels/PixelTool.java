package org.tilewright.editing.pixels;

/** What a press on a picture does. */
public enum PixelTool {
    PENCIL,
    ERASER,
    /** Colours the pixels that touch the pressed one by a side and are like it, within its frame. */
    FILL
}
