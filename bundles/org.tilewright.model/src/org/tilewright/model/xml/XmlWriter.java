package org.tilewright.model.xml;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Writes XML one way: an element a line, two spaces a level, LF. Files must come out byte for byte the same on every
 * Java version, which the JDK's serialisers do not promise.
 */
public final class XmlWriter {
    public static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>";

    private final StringBuilder out;
    private final int outer;
    private final Deque<String> open = new ArrayDeque<>();
    private boolean inStartTag;

    public XmlWriter() {
        this(new StringBuilder(DECLARATION), 0);
    }

    /** Writes a part of a file, which lies inside some number of elements. */
    public XmlWriter(StringBuilder out, int outer) {
        this.out = out;
        this.outer = outer;
    }

    /** How many elements the next one would be inside. */
    public int depth() {
        return outer + open.size();
    }

    /** Ends any start tag, so that another writer's part can follow. */
    public void startContent() {
        if (inStartTag) {
            inStartTag = false;
            out.append('>');
        }
    }

    public void start(String name) {
        newLine();
        out.append('<').append(name);
        open.push(name);
        inStartTag = true;
    }

    /** @throws IllegalArgumentException if the value has a character that XML cannot hold */
    public void attribute(String name, String value) {
        out.append(' ').append(name).append("=\"");
        escape(value, true);
        out.append('"');
    }

    /**
     * Writes lines of numbers or of Base64. They are not escaped: looking through a large map's would slow every save.
     */
    public void lines(List<String> lines) {
        out.ensureCapacity(out.length()
                + lines.stream()
                        .mapToInt(line -> line.length() + 2 * depth() + 2)
                        .sum());
        for (String line : lines) {
            newLine();
            out.append(line);
        }
    }

    /** Writes an element that was read elsewhere, with its own spacing and comments. */
    public void copy(XmlElement element) {
        newLine();
        write(element);
    }

    public void end() {
        String name = open.pop();
        if (inStartTag) {
            inStartTag = false;
            out.append("/>");
        } else {
            newLine();
            out.append("</").append(name).append('>');
        }
    }

    public byte[] toBytes() {
        return out.append('\n').toString().getBytes(StandardCharsets.UTF_8);
    }

    /** Whether XML can hold this text at all: it has no way to write most control characters. */
    public static boolean canHold(String text) {
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            if (!canHold(text.codePointAt(i))) {
                return false;
            }
        }
        return true;
    }

    /** Text without the characters that XML cannot hold. */
    public static String holdable(String text) {
        return text.codePoints()
                .filter(XmlWriter::canHold)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    private static boolean canHold(int c) {
        return c < ' ' ? c == '\t' || c == '\n' || c == '\r' : c < 0xD800 || c > 0xDFFF && c != 0xFFFE && c != 0xFFFF;
    }

    private void newLine() {
        if (depth() >= XmlReader.MAX_DEPTH) {
            throw new IllegalArgumentException("elements are nested deeper than the limit of " + XmlReader.MAX_DEPTH);
        }
        startContent();
        out.append('\n').repeat("  ", depth());
    }

    private void write(XmlContent content) {
        switch (content) {
            case XmlContent.Text(String text) -> escape(text, false);
            case XmlContent.Comment(String text) ->
                out.append("<!--").append(text).append("-->");
            case XmlElement element -> {
                out.append('<').append(element.name());
                element.attributes().forEach(each -> attribute(each.name(), each.value()));
                if (element.content().isEmpty()) {
                    out.append("/>");
                } else {
                    out.append('>');
                    element.content().forEach(this::write);
                    out.append("</").append(element.name()).append('>');
                }
            }
        }
    }

    private void escape(String text, boolean inAttribute) {
        int plainFrom = 0;
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            if (!canHold(c)) {
                throw new IllegalArgumentException("text cannot contain the character U+%04X".formatted(c));
            }
            String escaped = switch (c) {
                case '&' -> "&amp;";
                case '<' -> "&lt;";
                case '>' -> "&gt;";
                case '\r' -> "&#13;";
                case '"' -> inAttribute ? "&quot;" : null;
                case '\n', '\t' -> inAttribute ? "&#" + c + ";" : null;
                default -> null;
            };
            if (escaped != null) {
                out.append(text, plainFrom, i).append(escaped);
                plainFrom = i + 1;
            }
            i += Character.charCount(c);
        }
        out.append(plainFrom == 0 ? text : text.substring(plainFrom));
    }
}
