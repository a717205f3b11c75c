package org.tilewright.lua.syntax;

/** A stretch of text, from one offset to just before another. */
public record Span(int start, int end) {
    public int length() {
        return end - start;
    }

    /** Whether a cursor there is in it or at either end. */
    public boolean touches(int offset) {
        return offset >= start && offset <= end;
    }
}
