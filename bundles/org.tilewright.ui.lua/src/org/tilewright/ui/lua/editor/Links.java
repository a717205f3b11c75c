package org.tilewright.ui.lua.editor;

import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.hyperlink.AbstractHyperlinkDetector;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.tilewright.lua.syntax.Lexer;
import org.tilewright.lua.syntax.Span;
import org.tilewright.ui.lua.LuaStudio;
import org.tilewright.ui.lua.Places;

/** Makes each word a link under Ctrl. Where it leads is worked out only when it is followed. */
@NonNullByDefault({})
public final class Links extends AbstractHyperlinkDetector {
    static Span wordAt(IDocument document, int offset) {
        DocumentText text = new DocumentText(document);
        int start = offset;
        int end = offset;
        while (start > 0 && Character.isJavaIdentifierPart(text.charAt(start - 1))) {
            start--;
        }
        while (end < text.length() && Character.isJavaIdentifierPart(text.charAt(end))) {
            end++;
        }
        return new Span(start, end);
    }

    @Override
    public IHyperlink[] detectHyperlinks(ITextViewer viewer, IRegion region, boolean several) {
        Span word = wordAt(viewer.getDocument(), region.getOffset());
        Optional<ScriptEditor> editor = LuaStudio.get().editorOf(viewer.getDocument());
        return editor.isEmpty()
                        || !Lexer.isName(new DocumentText(viewer.getDocument())
                                .subSequence(word.start(), word.end())
                                .replaceAll("\\W", "_"))
                ? null
                : new IHyperlink[] {new Link(editor.get(), word)};
    }

    private record Link(ScriptEditor editor, Span word) implements IHyperlink {
        @Override
        public IRegion getHyperlinkRegion() {
            return new Region(word.start(), word.length());
        }

        @Override
        public String getTypeLabel() {
            return "Definition";
        }

        @Override
        public String getHyperlinkText() {
            return "Go to Definition";
        }

        @Override
        public void open() {
            Places.goToDefinition(editor, word.start());
        }
    }
}
