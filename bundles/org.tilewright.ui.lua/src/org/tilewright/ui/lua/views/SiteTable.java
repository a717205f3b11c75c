package org.tilewright.ui.lua.views;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.StyledCellLabelProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Lines;
import org.tilewright.lua.syntax.Span;
import org.tilewright.lua.types.Site;
import org.tilewright.ui.lua.docs.Ink;
import org.tilewright.ui.widgets.Icons;

/** Lists places in scripts, each with its line and the name in it picked out. */
public final class SiteTable {
    /** How much of a line is shown on each side of the name. */
    private static final int AROUND = 80;

    private final TableViewer viewer;
    private String name = "";

    /** A place, with the text on either side of it. */
    public record Row(Site site, int line, String before, String after) {}

    public SiteTable(Composite parent, int style) {
        viewer = new TableViewer(parent, style | SWT.VIRTUAL | SWT.SINGLE | SWT.FULL_SELECTION);
        viewer.setContentProvider(ArrayContentProvider.getInstance());
        viewer.setLabelProvider(new StyledCellLabelProvider() {
            @Override
            @NonNullByDefault({})
            public void update(ViewerCell cell) {
                Row row = (Row) cell.getElement();
                String place = row.site.chunk().path() + ":" + row.line + "    ";
                cell.setText(place + row.before + name + row.after);
                cell.setImage(Icons.get("script"));
                cell.setStyleRanges(new StyleRange[] {
                    new StyleRange(0, place.length(), Ink.COMMENT.color(), null),
                    new StyleRange(place.length() + row.before.length(), name.length(), Ink.CONSTANT.color(), null)
                });
            }
        });
    }

    /** For the background. */
    public static List<Row> rows(List<Site> sites) {
        Map<Chunk, Lines> lines = new HashMap<>();
        return sites.stream()
                .map(site -> {
                    Lines all = lines.computeIfAbsent(site.chunk(), chunk -> new Lines(chunk.text()));
                    Span at = site.span();
                    int line = all.lineAt(at.start());
                    Span whole = all.span(line);
                    return new Row(
                            site,
                            line,
                            site.chunk()
                                    .text(new Span(Math.max(whole.start(), at.start() - AROUND), at.start()))
                                    .stripLeading(),
                            site.chunk()
                                    .text(new Span(at.end(), Math.clamp(whole.end(), at.end(), at.end() + AROUND))));
                })
                .toList();
    }

    /** As in "3 places in 1 script". */
    public static String count(List<Row> rows) {
        long scripts = rows.stream().map(row -> row.site.chunk()).distinct().count();
        return rows.size()
                + (rows.size() == 1 ? " place in " : " places in ")
                + scripts
                + (scripts == 1 ? " script" : " scripts");
    }

    public Control control() {
        return viewer.getControl();
    }

    public void show(List<Row> rows, String shownName) {
        name = shownName;
        viewer.setInput(rows);
    }

    void onOpen(Consumer<Site> action) {
        viewer.addOpenListener(event -> {
            if (viewer.getStructuredSelection().getFirstElement() instanceof Row row) {
                action.accept(row.site);
            }
        });
    }
}
