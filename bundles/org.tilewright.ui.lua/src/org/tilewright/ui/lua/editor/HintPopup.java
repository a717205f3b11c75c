package org.tilewright.ui.lua.editor;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ST;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.tilewright.lua.assist.Hint;
import org.tilewright.ui.lua.docs.Ink;

/**
 * Shows a call's parameters above the cursor, from its parenthesis or a comma until the cursor leaves it. JFace's own
 * hints are worked out on the UI thread, so they are not used.
 */
final class HintPopup {
    private final ScriptEditor editor;
    private final ProjectionViewer viewer;
    private final StyledText text;
    private final Map<Integer, Listener> listeners = Map.of(
            SWT.KeyDown,
            this::pressed,
            ST.CaretMoved,
            event -> moved(),
            SWT.FocusOut,
            event -> hide(),
            SWT.MouseWheel,
            event -> hide());
    private Optional<StyledText> label = Optional.empty();
    private boolean wanted;
    private int requests;

    HintPopup(ScriptEditor editor, ProjectionViewer viewer) {
        this.editor = editor;
        this.viewer = viewer;
        text = viewer.getTextWidget();
        listeners.forEach(text::addListener);
    }

    void dispose() {
        if (!text.isDisposed()) {
            listeners.forEach(text::removeListener);
        }
        hide();
    }

    private void pressed(Event key) {
        if (key.character == '(' || key.character == ',') {
            request();
        } else if (key.character == SWT.ESC) {
            hide();
        }
    }

    private void moved() {
        if (wanted) {
            text.getDisplay().asyncExec(this::request);
        }
    }

    void request() {
        if (text.isDisposed()) {
            return;
        }
        wanted = true;
        int request = ++requests;
        int offset = editor.selection().start();
        editor.ask((project, chunk) -> {
            Optional<Hint> hint = offset > chunk.text().length() ? Optional.empty() : Hint.at(project, chunk, offset);
            return () -> {
                if (request == requests) {
                    hint.filter(it -> editor.hasFocus()).ifPresentOrElse(this::show, this::hide);
                }
            };
        });
    }

    private void show(Hint hint) {
        StyledText shown = label.orElseGet(() -> {
            Shell shell = new Shell(text.getShell(), SWT.ON_TOP | SWT.TOOL | SWT.NO_FOCUS);
            shell.setLayout(new FillLayout());
            StyledText made = new StyledText(shell, SWT.READ_ONLY | SWT.SINGLE);
            made.setMargins(6, 2, 6, 2);
            made.setCaret(null);
            Ink.POPUP.underlay(made);
            return made;
        });
        label = Optional.of(shown);
        List<String> all = hint.parameters();
        shown.setText(String.join(", ", all));
        shown.setFont(text.getFont());
        shown.setStyleRange(new StyleRange(0, shown.getCharCount(), Ink.COMMENT.color(), null));
        if (hint.active() < all.size()) {
            int start = all.stream()
                    .limit(hint.active())
                    .mapToInt(each -> each.length() + ", ".length())
                    .sum();
            shown.setStyleRange(
                    new StyleRange(start, all.get(hint.active()).length(), Ink.CALL.color(), null, SWT.BOLD));
        }
        Shell shell = shown.getShell();
        shell.pack();
        int open = Math.clamp(viewer.modelOffset2WidgetOffset(hint.start()), 0, text.getCharCount());
        Point at = text.toDisplay(text.getLocationAtOffset(open).x, text.getLocationAtOffset(text.getCaretOffset()).y);
        shell.setLocation(at.x, at.y - shell.getSize().y - 2);
        shell.setVisible(true);
    }

    private void hide() {
        wanted = false;
        requests++;
        label.filter(shown -> !shown.isDisposed())
                .ifPresent(shown -> shown.getShell().dispose());
        label = Optional.empty();
    }
}
