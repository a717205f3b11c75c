package org.tilewright.ui.lua.docs;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.texteditor.AbstractTextEditor;
import org.tilewright.lua.syntax.Lexer;
import org.tilewright.lua.syntax.Token;
import org.tilewright.ui.Studio;
import org.tilewright.ui.widgets.Images;

/** The colours of code and of the pages about it, on a dark ground and on a light one. */
public enum Ink {
    KEYWORD(0xd79be8, 0x8a1fa8),
    STRING(0x9dd182, 0x1a7a2e),
    CONSTANT(0xf0ad6c, 0xa8500a),
    CALL(0x7dbcf5, 0x1557b8),
    COMMENT(0x8f99a8, 0x68717d),
    TAG(0x66c2c2, 0x0d7575),
    TEXT(0xd8dbe0, 0x1f2328),
    PAPER(0x2f2f2f, 0xffffff),
    POPUP(0x3a3d42, 0xfafbfc),
    SHADE(0x222427, 0xf0f2f5);

    private final int onDark;
    private final int onLight;

    Ink(int onDark, int onLight) {
        this.onDark = onDark;
        this.onLight = onLight;
    }

    /** In the theme that the window has now. */
    public Color color() {
        int rgb = Images.isDark(Studio.get().page().getWorkbenchWindow().getShell()) ? onDark : onLight;
        return new Color(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF);
    }

    /** Gives a control this ground and the colour of text, which the theme's style sheet would otherwise replace. */
    public void underlay(Control control) {
        control.setData("org.eclipse.e4.ui.css.disabled", true);
        control.setBackground(color());
        control.setForeground(TEXT.color());
    }

    /** Runs an action whenever the theme has changed, while a control lives. */
    public static void onTheme(Control owner, Runnable action) {
        Display display = owner.getDisplay();
        IPropertyChangeListener listener = event -> {
            if (event.getProperty().equals(AbstractTextEditor.PREFERENCE_COLOR_BACKGROUND)) {
                display.asyncExec(() -> {
                    if (!owner.isDisposed()) {
                        action.run();
                    }
                });
            }
        };
        EditorsUI.getPreferenceStore().addPropertyChangeListener(listener);
        owner.addListener(SWT.Dispose, event -> EditorsUI.getPreferenceStore().removePropertyChangeListener(listener));
    }

    /** The coloured stretches of some code, in order. */
    public static List<StyleRange> styles(String code, int offset, Function<Ink, Color> colors) {
        List<StyleRange> styles = new ArrayList<>();
        Lexer lexer = new Lexer(code, 0);
        for (Token token = lexer.next(); token != Token.EOF; token = lexer.next()) {
            of(token, lexer, code)
                    .ifPresent(ink -> styles.add(new StyleRange(
                            offset + lexer.start(), lexer.end() - lexer.start(), colors.apply(ink), null)));
        }
        return styles;
    }

    private static Optional<Ink> of(Token token, Lexer lexer, String code) {
        return switch (token) {
            case STRING -> Optional.of(STRING);
            case COMMENT -> Optional.of(code.startsWith("---@", lexer.start()) ? TAG : COMMENT);
            case NUMBER, TRUE, FALSE, NIL -> Optional.of(CONSTANT);
            case NAME ->
                lexer.word().equals("self")
                        ? Optional.of(TAG)
                        : Optional.of(CALL)
                                .filter(ink -> code.startsWith("(", lexer.end()) || code.startsWith("{", lexer.end()));
            default -> Optional.of(KEYWORD).filter(ink -> token.isKeyword());
        };
    }
}
