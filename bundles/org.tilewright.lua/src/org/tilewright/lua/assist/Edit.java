package org.tilewright.lua.assist;

import java.util.List;
import org.tilewright.lua.syntax.Span;

/** Text in place of a stretch of a script. */
public record Edit(Span span, String text) {
    /** The edits must be in order and apart. */
    public static String apply(String script, List<Edit> edits) {
        StringBuilder result = new StringBuilder();
        int at = 0;
        for (Edit edit : edits) {
            result.append(script, at, edit.span.start()).append(edit.text);
            at = edit.span.end();
        }
        return result.append(script, at, script.length()).toString();
    }
}
