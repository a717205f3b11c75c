package org.tilewright.model.xml;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tilewright.model.values.ProblemException;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/** Reads XML into a tree. It opens nothing that the document names: no DTD, and no entity. */
public final class XmlReader {
    public static final int MAX_DEPTH = 256;
    public static final long MAX_BYTES = 512L << 20;

    private XmlReader() {}

    public static XmlElement read(Path file) throws ProblemException {
        return read(bytesOf(file), file);
    }

    /** The whole of a file, unless it is over {@link #MAX_BYTES} or is not a plain file. */
    public static byte[] bytesOf(Path file) throws ProblemException {
        try {
            BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
            if (!facts.isRegularFile()) {
                throw new IOException(
                        facts.isDirectory() ? "this is a folder, not a file" : "this is not a plain file");
            }
            if (facts.size() > MAX_BYTES) {
                throw new IOException("the file is larger than the limit of " + (MAX_BYTES >> 20) + " MB");
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new ProblemException(file, e);
        }
    }

    /** Reads bytes that came from a file, which is named in messages and not opened. */
    public static XmlElement read(byte[] bytes, Path file) throws ProblemException {
        if (bytes.length == 0) {
            throw new ProblemException(file, 1, "the file is empty");
        }
        TreeBuilder builder = new TreeBuilder(file);
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            // Maps from old versions of Tiled name a DTD.
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty("http://xml.org/sax/properties/lexical-handler", builder);
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", builder);
            // These limits differ between Java versions. No entity can be declared, and depth is checked below.
            parser.setProperty("jdk.xml.maxElementDepth", "0");
            parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
            parser.setProperty("jdk.xml.totalEntitySizeLimit", "0");
            parser.parse(new ByteArrayInputStream(bytes), builder);
            return Objects.requireNonNull(builder.root);
        } catch (SAXParseException e) {
            int line = Math.max(1, e.getLineNumber());
            throw new ProblemException(
                    file,
                    line,
                    startsConflict(bytes, line)
                            ? "a merge conflict starts here; resolve it, or take one side's version of the file"
                            : "not well-formed XML: " + e.getMessage());
        } catch (SAXException e) {
            throw new ProblemException(file, builder.line(), String.valueOf(e.getMessage()));
        } catch (IOException e) {
            throw new ProblemException(file, 1, "the text's encoding cannot be read: " + e.getMessage());
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static boolean startsConflict(byte[] bytes, int line) {
        return new String(bytes, StandardCharsets.ISO_8859_1)
                .lines()
                .skip(line - 1)
                .limit(1)
                .anyMatch(text -> text.startsWith("<<<<<<<"));
    }

    @NonNullByDefault({})
    private static final class TreeBuilder extends DefaultHandler2 {
        private record Open(String name, List<XmlElement.Attribute> attributes, List<XmlContent> content, int line) {}

        private final Path file;
        private final Deque<Open> open = new ArrayDeque<>();
        private final StringBuilder text = new StringBuilder();
        private Locator locator;
        private XmlElement root;

        TreeBuilder(Path file) {
            this.file = file;
        }

        int line() {
            return locator == null ? 1 : locator.getLineNumber();
        }

        @Override
        public void setDocumentLocator(Locator given) {
            locator = given;
        }

        @Override
        public void startElement(String uri, String localName, String name, Attributes given) throws SAXException {
            if (open.size() >= MAX_DEPTH) {
                throw new SAXException("elements are nested deeper than the limit of " + MAX_DEPTH);
            }
            endText();
            XmlElement.Attribute[] attributes = new XmlElement.Attribute[given.getLength()];
            Arrays.setAll(attributes, i -> new XmlElement.Attribute(given.getQName(i), given.getValue(i)));
            open.push(new Open(name, List.of(attributes), new ArrayList<>(), line()));
        }

        @Override
        public void endElement(String uri, String localName, String name) {
            endText();
            Open ended = open.pop();
            root = new XmlElement(ended.name(), ended.attributes(), List.copyOf(ended.content()), file, ended.line());
            if (!open.isEmpty()) {
                open.peek().content().add(root);
            }
        }

        @Override
        public void characters(char[] characters, int start, int length) {
            text.append(characters, start, length);
        }

        @Override
        public void comment(char[] characters, int start, int length) {
            if (!open.isEmpty()) {
                endText();
                open.peek().content().add(new XmlContent.Comment(new String(characters, start, length)));
            }
        }

        @Override
        public void internalEntityDecl(String name, String value) throws SAXException {
            skippedEntity(name);
        }

        @Override
        public void externalEntityDecl(String name, String publicId, String systemId) throws SAXException {
            skippedEntity(name);
        }

        @Override
        public void skippedEntity(String name) throws SAXException {
            throw new SAXException("XML entities are not allowed, and this file has \"" + name + "\"");
        }

        private void endText() {
            if (!text.isEmpty()) {
                open.peek().content().add(new XmlContent.Text(text.toString()));
                text.setLength(0);
            }
        }
    }
}
