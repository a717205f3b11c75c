package org.tilewright.ui.lua.docs;

import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableHead;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;

/**
 * Writes the manual's blocks on a narrow page: a table's rows become short paragraphs, and pictures are left out.
 *
 * @param links what follows a link to another page, if there is such a page
 */
record Markdown(Page page, Function<String, Optional<Runnable>> links) {
    void write(Node node) {
        switch (node) {
            case Heading it -> page.heading(Manual.textOf(it));
            case Text it -> page.plain(it.getLiteral());
            case Code it -> page.literal(it.getLiteral());
            case StrongEmphasis it -> page.bold(Manual.textOf(it));
            case SoftLineBreak it -> page.plain(" ");
            case FencedCodeBlock it ->
                page.gap().example(it.getLiteral().stripTrailing()).gap();
            case Link it ->
                links.apply(it.getDestination())
                        .ifPresentOrElse(target -> page.link(Manual.textOf(it), target), () -> inside(it));
            case Image it -> {}
            case TableHead it ->
                page.gap()
                        .faint(Manual.children(it.getFirstChild())
                                .map(Manual::textOf)
                                .collect(Collectors.joining(" \u00b7 ")))
                        .line();
            case TableCell it -> cell(it);
            case ListItem it -> {
                page.line().plain("\u2022 ");
                inside(it);
            }
            case Paragraph it
            when !(it.getParent() instanceof ListItem) -> {
                page.gap();
                inside(it);
            }
            default -> inside(node);
        }
    }

    private void cell(TableCell cell) {
        if (cell.getPrevious() == null) {
            page.line().plain("\u2022 ");
        } else {
            page.faint(" \u00b7 ");
        }
        inside(cell);
    }

    private void inside(Node node) {
        Manual.children(node).forEach(this::write);
    }
}
