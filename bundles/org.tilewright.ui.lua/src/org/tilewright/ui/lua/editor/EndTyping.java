package org.tilewright.ui.lua.editor;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tilewright.lua.assist.Edit;
import org.tilewright.lua.assist.Typing;
import org.tilewright.lua.syntax.Span;

/** Typing out an {@code end} that Enter has added already steps over that one, as typing a closing bracket does. */
final class EndTyping {
    private static final String END = "end";

    /** Where the caret is just after stepping over one, or -1. */
    private int stepped = -1;

    /** Adds to what a keystroke does anyway. It must be asked about every change that is typed. */
    Optional<Typing.Keystroke> extend(CharSequence text, Optional<Typing.Keystroke> stroke) {
        int before = stepped;
        stepped = -1;
        return stroke.map(it -> {
            Span span = it.edit().span();
            String line = it.edit().text();
            if (span.end() == before && line.stripLeading().matches(END + "\\w")) {
                // It was only the start of a name, so the block needs its end again.
                String closing = lineBreakBefore(text, span.start()) + text.subSequence(span.start(), span.end());
                return new Typing.Keystroke(new Edit(span, line + closing), it.caret());
            }
            Matcher below = Pattern.compile("\\s*\\R" + Pattern.quote(line) + "\\b")
                    .matcher(text)
                    .region(span.end(), text.length());
            if (!line.stripLeading().equals(END) || !below.lookingAt()) {
                return it;
            }
            stepped = span.start() + line.length();
            return new Typing.Keystroke(new Edit(new Span(span.start(), below.end()), line), it.caret());
        });
    }

    private static String lineBreakBefore(CharSequence text, int lineStart) {
        return lineStart > 1 && text.charAt(lineStart - 2) == '\r' ? "\r\n" : "\n";
    }
}
