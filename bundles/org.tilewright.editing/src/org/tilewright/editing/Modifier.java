package org.tilewright.editing;

/** What is held while the pointer is used. The UI decides which keys and buttons these are. */
public enum Modifier {
    /** The right button. */
    ERASE,
    /** A straight line, or adding to a selection. */
    SHIFT,
    /** A rectangle, all layers at once, or the other way of snapping. */
    CONTROL,
    /** A line from the last click, or every such tile. */
    ALT
}
