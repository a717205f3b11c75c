package org.tilewright.ui.lua.editor;

import org.eclipse.core.filebuffers.IDocumentSetupParticipant;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentExtension3;
import org.eclipse.jface.text.TextUtilities;
import org.eclipse.jface.text.rules.FastPartitioner;
import org.eclipse.jface.text.rules.IPartitionTokenScanner;
import org.eclipse.jface.text.rules.IToken;
import org.tilewright.lua.syntax.Lexer;

/** Keeps track of a document's strings and comments, so that an edit is coloured without reading from the top. */
@NonNullByDefault({})
public final class Partitions implements IDocumentSetupParticipant {
    static final String ID = "org.tilewright.lua";
    static final String STRING = "lua string";
    static final String COMMENT = "lua comment";

    @Override
    public void setup(IDocument document) {
        FastPartitioner partitioner = new FastPartitioner(new Scanner(), new String[] {STRING, COMMENT});
        partitioner.connect(document);
        ((IDocumentExtension3) document).setDocumentPartitioner(ID, partitioner);
    }

    /** Whether a cursor is outside every string and comment. */
    static boolean isCode(IDocument document, int offset) {
        try {
            return TextUtilities.getContentType(document, ID, offset, true).equals(IDocument.DEFAULT_CONTENT_TYPE);
        } catch (BadLocationException e) {
            return false;
        }
    }

    private static final class Scanner implements IPartitionTokenScanner {
        private Lexer lexer;

        @Override
        public void setRange(IDocument document, int offset, int length) {
            lexer = new Lexer(new DocumentText(document), offset);
        }

        @Override
        public void setPartialRange(IDocument document, int offset, int length, String type, int partitionOffset) {
            setRange(document, STRING.equals(type) || COMMENT.equals(type) ? partitionOffset : offset, length);
        }

        @Override
        public IToken nextToken() {
            return switch (lexer.next()) {
                case EOF -> org.eclipse.jface.text.rules.Token.EOF;
                case STRING -> new org.eclipse.jface.text.rules.Token(STRING);
                case COMMENT -> new org.eclipse.jface.text.rules.Token(COMMENT);
                default -> org.eclipse.jface.text.rules.Token.UNDEFINED;
            };
        }

        @Override
        public int getTokenOffset() {
            return lexer.start();
        }

        @Override
        public int getTokenLength() {
            return lexer.end() - lexer.start();
        }
    }
}
