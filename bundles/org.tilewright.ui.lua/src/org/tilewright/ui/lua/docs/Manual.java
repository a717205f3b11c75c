package org.tilewright.ui.lua.docs;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.BundleWiring;

/** One page of the manual, cut at its headings. */
record Manual(String file, List<Section> sections) {
    /** A heading and the blocks under it. {@code words} is all their text, in lower case. */
    record Section(String title, List<Node> blocks, String words) {}

    /** The pages that the build put in this bundle, by title. */
    static List<Manual> read() {
        BundleWiring wiring = FrameworkUtil.getBundle(Manual.class).adapt(BundleWiring.class);
        Parser parser =
                Parser.builder().extensions(List.of(TablesExtension.create())).build();
        List<Manual> pages = new ArrayList<>();
        for (String path : wiring.listResources("manual", "*.md", BundleWiring.LISTRESOURCES_LOCAL)) {
            try (InputStream in = wiring.getClassLoader().getResourceAsStream(path)) {
                pages.add(new Manual(
                        path.substring(path.lastIndexOf('/') + 1),
                        cut(parser.parse(new String(in.readAllBytes(), StandardCharsets.UTF_8)))));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return pages.stream()
                .filter(page -> !page.sections.isEmpty())
                .sorted(Comparator.comparing(Manual::title))
                .toList();
    }

    private static List<Section> cut(Node document) {
        List<List<Node>> groups = new ArrayList<>();
        children(document).forEach(block -> {
            if (groups.isEmpty() || block instanceof Heading) {
                groups.add(new ArrayList<>());
            }
            groups.getLast().add(block);
        });
        return groups.stream()
                .map(blocks -> new Section(
                        textOf(blocks.getFirst()),
                        blocks,
                        blocks.stream()
                                .map(Manual::textOf)
                                .collect(Collectors.joining(" "))
                                .toLowerCase(Locale.ROOT)))
                .toList();
    }

    static Stream<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext);
    }

    static String textOf(Node node) {
        return switch (node) {
            case Text it -> it.getLiteral();
            case Code it -> it.getLiteral();
            case FencedCodeBlock it -> it.getLiteral();
            default ->
                children(node).map(Manual::textOf).collect(Collectors.joining(node instanceof TableRow ? " " : ""));
        };
    }

    String title() {
        return sections.getFirst().title;
    }
}
