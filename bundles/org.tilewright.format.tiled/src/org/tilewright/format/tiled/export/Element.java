package org.tilewright.format.tiled.export;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An element of a map that is being written. Its values keep their types, which JSON needs. */
final class Element {
    private final String name;
    private final Map<String, Object> attributes = new LinkedHashMap<>();
    private final List<Element> children = new ArrayList<>();
    private Object content = "";

    Element(String name) {
        this.name = name;
    }

    String name() {
        return name;
    }

    /** Each is a String, a Boolean or a Number, or a list of numbers or of points. */
    Map<String, Object> attributes() {
        return attributes;
    }

    List<Element> children() {
        return children;
    }

    /** Text, or rows of tile ids as an int[][]. */
    Object content() {
        return content;
    }

    Element with(String key, Object value) {
        // The last digits are only the noise of turning and dividing.
        attributes.put(key, value instanceof Double number ? (Object) tidy(number) : value);
        return this;
    }

    /** Sets an attribute unless it has its default value. */
    Element with(String key, Object value, Object fallback) {
        return (value instanceof Double number ? (Object) tidy(number) : value).equals(fallback)
                ? this
                : with(key, value);
    }

    static double tidy(double number) {
        return Math.rint(number * 1e6) / 1e6 + 0.0;
    }

    Element holding(Object value) {
        content = value;
        return this;
    }

    /** Adds a child, and returns it. */
    Element add(String childName) {
        children.add(new Element(childName));
        return children.getLast();
    }

    /** The child of a name, which is added if there is none. */
    Element only(String childName) {
        return children.stream()
                .filter(child -> child.name.equals(childName))
                .findFirst()
                .orElseGet(() -> add(childName));
    }
}
