package org.tilewright.model.xml;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.tilewright.model.values.Numbers;
import org.tilewright.model.values.ProblemException;

/**
 * An element, with the file and line on which its start tag ends. Names are as written: namespaces are not resolved.
 */
public record XmlElement(String name, List<Attribute> attributes, List<XmlContent> content, Path file, int line)
        implements XmlContent {
    /** An attribute, unescaped. */
    public record Attribute(String name, String value) {}

    public Optional<String> attribute(String key) {
        for (Attribute attribute : attributes) {
            if (attribute.name().equals(key)) {
                return Optional.of(attribute.value());
            }
        }
        return Optional.empty();
    }

    public String attribute(String key, String fallback) {
        return attribute(key).orElse(fallback);
    }

    public String required(String key) throws ProblemException {
        return attribute(key).orElseThrow(() -> problem("<" + name + "> needs the attribute " + key));
    }

    /** A required attribute, through a parser whose {@link IllegalArgumentException} says what it expects. */
    public <T> T parsed(String key, Function<String, T> parser) throws ProblemException {
        String value = required(key);
        try {
            return parser.apply(value);
        } catch (IllegalArgumentException e) {
            String shown = value.length() > 60 ? value.substring(0, 60) + "..." : value;
            throw problem("<" + name + "> has " + key + "=\"" + shown + "\": " + e.getMessage());
        }
    }

    public int whole(String key, int min, int max) throws ProblemException {
        return parsed(key, text -> Numbers.parseWhole(text, min, max));
    }

    public int whole(String key, int min, int max, int fallback) throws ProblemException {
        return attribute(key).isPresent() ? whole(key, min, max) : fallback;
    }

    public double number(String key, double min, double max, double fallback) throws ProblemException {
        return attribute(key).isPresent() ? parsed(key, text -> Numbers.parse(text, min, max)) : fallback;
    }

    public List<XmlElement> children() {
        List<XmlElement> children = new ArrayList<>();
        for (XmlContent part : content) {
            if (part instanceof XmlElement child) {
                children.add(child);
            }
        }
        return children;
    }

    public List<XmlElement> children(String named) {
        return children().stream().filter(child -> child.name.equals(named)).toList();
    }

    public Optional<XmlElement> child(String named) {
        return children(named).stream().findFirst();
    }

    /** The element's own character data. */
    public String text() {
        List<String> texts = new ArrayList<>();
        for (XmlContent part : content) {
            if (part instanceof Text(String text)) {
                texts.add(text);
            }
        }
        return texts.size() == 1 ? texts.getFirst() : String.join("", texts);
    }

    public ProblemException problem(String message) {
        return new ProblemException(file, line, message);
    }

    @Override
    public String toString() {
        return "<" + name + "> at " + file + ":" + line;
    }
}
