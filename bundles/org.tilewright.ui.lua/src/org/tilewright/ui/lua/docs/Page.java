package org.tilewright.ui.lua.docs;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.lua.assist.Doc;
import org.tilewright.lua.syntax.Span;

/** Builds styled text, in which nothing that it is given is taken for markup but backticks in a description. */
final class Page {
    private final StringBuilder text = new StringBuilder();
    private final List<StyleRange> styles = new ArrayList<>();
    private final List<Span> shaded = new ArrayList<>();

    int length() {
        return text.length();
    }

    Page plain(String words) {
        text.append(words);
        return this;
    }

    private StyleRange add(String words) {
        StyleRange style = new StyleRange(text.length(), words.length(), null, null);
        text.append(words);
        if (!words.isEmpty()) {
            styles.add(style);
        }
        return style;
    }

    Page bold(String words) {
        add(words).fontStyle = SWT.BOLD;
        return this;
    }

    Page faint(String words) {
        add(words).foreground = Ink.COMMENT.color();
        return this;
    }

    Page heading(String words) {
        gap().add(words).font = JFaceResources.getHeaderFont();
        return line();
    }

    Page literal(String words) {
        StyleRange style = add(words);
        style.font = JFaceResources.getTextFont();
        style.foreground = Ink.CONSTANT.color();
        return this;
    }

    Page link(String words, Runnable target) {
        StyleRange style = add(words);
        style.foreground = Ink.CALL.color();
        style.data = target;
        return this;
    }

    /** Ends the line, if one is begun. */
    Page line() {
        return text.isEmpty() || text.charAt(text.length() - 1) == '\n' ? this : plain("\n");
    }

    /** Leaves one empty line, except at the top. */
    Page gap() {
        return line().length() < 2 || text.charAt(text.length() - 2) == '\n' ? this : plain("\n");
    }

    /** Lines of Lua, in colour. */
    Page code(String lua) {
        line();
        int at = 0;
        for (StyleRange coloured : Ink.styles(lua, 0, Ink::color)) {
            add(lua.substring(at, coloured.start)).font = JFaceResources.getTextFont();
            at = coloured.start + coloured.length;
            StyleRange style = add(lua.substring(coloured.start, at));
            style.font = JFaceResources.getTextFont();
            style.foreground = coloured.foreground;
        }
        add(lua.substring(at)).font = JFaceResources.getTextFont();
        return line();
    }

    /** Code on a ground of its own. */
    Page example(String lua) {
        int start = line().length();
        shaded.add(new Span(start, code(lua).length() - 1));
        return this;
    }

    Page prose(String description) {
        String[] parts = description.split("`", -1);
        for (int i = 0; i < parts.length; i++) {
            if (i % 2 == 0 || i == parts.length - 1) {
                plain((i % 2 == 0 ? "" : "`") + parts[i]);
            } else {
                literal(parts[i]);
            }
        }
        return line();
    }

    Page doc(Doc doc) {
        code(doc.signature()).prose(doc.description());
        doc.entry().map(ApiEntry::example).filter(example -> !example.isEmpty()).ifPresent(this::example);
        return this;
    }

    void showIn(StyledText widget) {
        String all = text.toString().stripTrailing();
        widget.setText(all);
        widget.setStyleRanges(styles.stream()
                .filter(style -> style.start < all.length())
                .map(style -> {
                    style.length = Math.min(style.length, all.length() - style.start);
                    return style;
                })
                .toArray(StyleRange[]::new));
        Color shade = Ink.SHADE.color();
        for (Span span : shaded) {
            int first = widget.getLineAtOffset(Math.min(span.start(), all.length()));
            widget.setLineBackground(
                    first, widget.getLineAtOffset(Math.min(span.end(), all.length())) - first + 1, shade);
        }
    }
}
