package org.tilewright.ui.lua.docs;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.lua.assist.Doc;
import org.tilewright.ui.PanelView;
import org.tilewright.ui.Studio;
import org.tilewright.ui.lua.LuaStudio;
import org.tilewright.ui.widgets.Icons;

/** The API's reference and the manual, with a search. */
@NonNullByDefault({})
public final class DocsView extends PanelView {
    public static final String ID = "org.tilewright.docs";

    private static final String TUTORIAL = "tutorial";
    private static final int MARGIN = 10;

    /** The pages that Back returns to, with the present one on top. */
    private final Deque<Function<Book, Book.Sheet>> trail = new ArrayDeque<>(List.of(Book::contents));

    private Optional<Book> book = Optional.empty();
    private boolean loading;
    private boolean searching;
    private StyledText text;

    public static Optional<DocsView> open() {
        return Studio.get().showView(ID).map(DocsView.class::cast);
    }

    /** The tutorial has a view of its own, which stays in sight beside the others. */
    public static void openTutorial(Studio studio) {
        studio.showView(ID + ":" + TUTORIAL);
    }

    @Override
    @NonNullByDefault
    protected Control createContent(Composite parent, Studio studio) {
        if (TUTORIAL.equals(getViewSite().getSecondaryId())) {
            setPartName("Tutorial");
            trail.push(pages -> pages.manualPage(TUTORIAL + ".md"));
        }
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(2, 2).applyTo(parent);
        ToolBar bar = new ToolBar(parent, SWT.FLAT);
        button(bar, "back", "Back", this::back);
        button(bar, "docs", "Contents", this::showContents);
        Text search = new Text(parent, SWT.SEARCH | SWT.ICON_CANCEL);
        search.setMessage("Search the API and the manual");
        search.setLayoutData(new GridData(GridData.FILL_HORIZONTAL));
        search.addListener(SWT.Modify, event -> search(search.getText().strip()));
        search.addListener(
                SWT.DefaultSelection,
                event -> Arrays.stream(text.getStyleRanges())
                        .filter(style -> searching && style.data != null)
                        .findFirst()
                        .ifPresent(style -> ((Runnable) style.data).run()));
        text = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
        GridDataFactory.fillDefaults().grab(true, true).span(2, 1).applyTo(text);
        text.setMargins(MARGIN, MARGIN / 2, MARGIN, MARGIN / 2);
        text.setLineSpacing(3);
        text.setCaret(null);
        Ink.PAPER.underlay(text);
        Ink.onTheme(text, () -> {
            Ink.PAPER.underlay(text);
            draw();
        });
        text.addListener(
                SWT.MouseMove,
                event -> text.setCursor(text.getDisplay()
                        .getSystemCursor(linkAt(event).isPresent() ? SWT.CURSOR_HAND : SWT.CURSOR_ARROW)));
        text.addListener(
                SWT.MouseUp,
                event -> linkAt(event).filter(link -> event.button == 1).ifPresent(Runnable::run));
        text.addListener(SWT.Paint, event -> load());
        return search;
    }

    private static void button(ToolBar bar, String icon, String tip, Runnable action) {
        ToolItem item = new ToolItem(bar, SWT.PUSH);
        item.setImage(Icons.get(icon));
        item.setToolTipText(tip);
        item.addListener(SWT.Selection, event -> action.run());
    }

    /** Nothing is read until the view is first seen. */
    private void load() {
        if (!loading) {
            loading = true;
            LuaStudio lua = LuaStudio.get();
            Display display = text.getDisplay();
            Job.createSystem("Reading the manual", monitor -> {
                        Book read = new Book(lua.library(), sheet -> turn(any -> sheet.get()));
                        display.asyncExec(() -> {
                            book = Optional.of(read);
                            draw();
                        });
                    })
                    .schedule();
        }
    }

    private Optional<Runnable> linkAt(Event pointer) {
        int offset = text.getOffsetAtPoint(new Point(pointer.x, pointer.y));
        StyleRange style = offset < 0 || offset >= text.getCharCount() ? null : text.getStyleRangeAtOffset(offset);
        return style != null && style.data instanceof Runnable link ? Optional.of(link) : Optional.empty();
    }

    public void showContents() {
        turn(Book::contents);
    }

    public void show(ApiEntry entry) {
        turn(pages -> pages.entry(entry));
    }

    public void show(Doc doc) {
        turn(pages -> pages.doc(doc));
    }

    /** The results for each letter take the place of those for the last. */
    private void search(String query) {
        if (searching) {
            trail.pop();
        }
        turn(query.isEmpty() ? Book::contents : pages -> pages.search(query));
        searching = true;
    }

    private void turn(Function<Book, Book.Sheet> page) {
        searching = false;
        trail.push(page);
        draw();
    }

    private void back() {
        if (trail.size() > 1) {
            searching = false;
            trail.pop();
            draw();
        }
    }

    private void draw() {
        book.filter(pages -> !text.isDisposed()).map(trail.peek()).ifPresent(sheet -> {
            sheet.page().showIn(text);
            if (sheet.top() > 0) {
                text.setTopIndex(text.getLineAtOffset(Math.min(sheet.top(), text.getCharCount())) - 1);
            }
        });
    }
}
