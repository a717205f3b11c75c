package org.tilewright.model.xml;

/** Something between an element's tags. */
public sealed interface XmlContent permits XmlElement, XmlContent.Text, XmlContent.Comment {
    /** Character data, unescaped. */
    record Text(String text) implements XmlContent {}

    /** A comment, without its markers. */
    record Comment(String text) implements XmlContent {}
}
