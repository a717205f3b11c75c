package org.tilewright.ui;

/** What a part of the window may want to hear of. */
public enum Topic {
    /** Another project, or none, is open. */
    PROJECT,
    /** Files have changed on disk. */
    FILES,
    /** Another scene, or none, is in front. */
    SCENE,
    /** Cells and bounds only. */
    CELLS,
    /** Anything else in the project's documents or art. */
    MODEL,
    /** Something was saved. */
    SAVED,
    SELECTION,
    /** A switch, the tool, the brush or the selected cells. */
    TOOLS,
    /** The scene in front was panned or zoomed. */
    VIEW,
    /** The game has started, stopped or paused, or its breakpoints have changed. */
    PLAY
}
