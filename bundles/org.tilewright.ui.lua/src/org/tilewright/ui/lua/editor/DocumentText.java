package org.tilewright.ui.lua.editor;

import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;

/** A document as the lexer reads it, without a copy. */
record DocumentText(IDocument document) implements CharSequence {
    @Override
    public int length() {
        return document.getLength();
    }

    @Override
    public char charAt(int index) {
        try {
            return document.getChar(index);
        } catch (BadLocationException e) {
            throw new IndexOutOfBoundsException(index);
        }
    }

    @Override
    public String subSequence(int start, int end) {
        try {
            return document.get(start, end - start);
        } catch (BadLocationException e) {
            throw new IndexOutOfBoundsException(end);
        }
    }

    @Override
    public String toString() {
        return document.get();
    }
}
