package org.tilewright.lua.assist;

/**
 * One way to go on from the cursor.
 *
 * @param typed where the letters begin that the name was matched against
 * @param caret where in the edit's text the cursor goes
 */
public record Proposal(String name, Kind kind, Doc doc, int typed, Edit edit, int caret) {
    /** What it is, for its icon. */
    public enum Kind {
        KEY,
        TEXT,
        LOCAL,
        FIELD,
        FUNCTION,
        MODULE,
        TEMPLATE,
        KEYWORD
    }
}
