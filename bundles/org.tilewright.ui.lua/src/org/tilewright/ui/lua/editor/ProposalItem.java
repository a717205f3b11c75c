package org.tilewright.ui.lua.editor;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.TextUtilities;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension3;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension5;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension6;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.TextStyle;
import org.eclipse.swt.widgets.Display;
import org.tilewright.lua.assist.Edit;
import org.tilewright.lua.assist.Fuzzy;
import org.tilewright.lua.assist.Proposal;
import org.tilewright.lua.assist.Typing;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Span;
import org.tilewright.ui.lua.docs.DocPopup;
import org.tilewright.ui.lua.docs.Ink;
import org.tilewright.ui.widgets.Icons;

/** One row of the list of proposals. It stays while more letters are typed that still fit it. */
@NonNullByDefault({})
final class ProposalItem
        implements ICompletionProposal,
                ICompletionProposalExtension2,
                ICompletionProposalExtension3,
                ICompletionProposalExtension5,
                ICompletionProposalExtension6 {
    private final ScriptEditor editor;
    private final Proposal proposal;
    private final int place;
    /** How much of the text after the cursor it replaces. */
    private final int tail;
    /** Whether its list has all that fits. One that was cut short is made again at the next letter. */
    private final boolean complete;

    private final int madeAt;
    private int fit;
    private int caret;

    ProposalItem(ScriptEditor editor, Proposal proposal, int place, Chunk script, int offset, boolean complete) {
        this.editor = editor;
        this.proposal = proposal;
        this.place = place;
        this.complete = complete;
        madeAt = offset;
        tail = proposal.edit().span().end() - offset;
        fit = Fuzzy.fit(script.text(new Span(proposal.typed(), offset)), proposal.name());
    }

    int compareRank(ProposalItem other) {
        return fit != other.fit ? fit - other.fit : place - other.place;
    }

    @Override
    public boolean validate(IDocument document, int offset, DocumentEvent event) {
        fit = offset < proposal.typed()
                ? Fuzzy.NO_FIT
                : Fuzzy.fit(new DocumentText(document).subSequence(proposal.typed(), offset), proposal.name());
        return fit != Fuzzy.NO_FIT && (complete || offset == madeAt);
    }

    /** Enter on a word that is whole already starts a new line, as it would with no list. */
    @Override
    public void apply(ITextViewer viewer, char trigger, int stateMask, int offset) {
        DocumentText text = new DocumentText(viewer.getDocument());
        Span span = new Span(proposal.edit().span().start(), Math.min(text.length(), offset + tail));
        Typing.Keystroke stroke =
                new Typing.Keystroke(new Edit(span, proposal.edit().text()), proposal.caret());
        if (editor.assisting().wasEntered()
                && tail == 0
                && text.subSequence(span.start(), offset).equals(proposal.edit().text())) {
            stroke = Typing.enter(
                    text, new Span(offset, offset), TextUtilities.getDefaultLineDelimiter(viewer.getDocument()));
        }
        editor.apply(List.of(stroke.edit()));
        caret = stroke.edit().span().start() + stroke.caret();
        if (proposal.kind() == Proposal.Kind.FUNCTION
                && stroke.caret() < stroke.edit().text().length()) {
            Display.getCurrent().asyncExec(editor::showParameters);
        }
    }

    @Override
    public void apply(IDocument document) {
        throw new UnsupportedOperationException("the viewer's own form is the one that is called");
    }

    @Override
    public Point getSelection(IDocument document) {
        return new Point(caret, 0);
    }

    @Override
    public StyledString getStyledDisplayString() {
        String signature = proposal.doc().signature();
        Matcher after = Pattern.compile("^(?:\\w+[.:])?" + Pattern.quote(proposal.name()) + "(?=[(:])")
                .matcher(signature);
        return new StyledString(proposal.name())
                .append(after.find() ? signature.substring(after.end()) : "  " + signature, new StyledString.Styler() {
                    @Override
                    public void applyStyles(TextStyle style) {
                        style.foreground = Ink.COMMENT.color();
                    }
                });
    }

    @Override
    public String getDisplayString() {
        return proposal.name();
    }

    @Override
    public Image getImage() {
        return Icons.get(
                switch (proposal.kind()) {
                    case KEY, FIELD -> "field";
                    case TEXT -> "quote";
                    case LOCAL -> "variable";
                    case FUNCTION -> "function";
                    case MODULE -> "instance";
                    case TEMPLATE -> "script";
                    case KEYWORD -> "keyword";
                });
    }

    @Override
    public Object getAdditionalProposalInfo(IProgressMonitor monitor) {
        return proposal.doc().description().isEmpty() ? null : new DocPopup.Content(proposal.doc(), Optional.empty());
    }

    @Override
    public String getAdditionalProposalInfo() {
        return null;
    }

    @Override
    public IInformationControlCreator getInformationControlCreator() {
        return DocPopup.CREATOR;
    }

    @Override
    public CharSequence getPrefixCompletionText(IDocument document, int offset) {
        return proposal.name();
    }

    @Override
    public int getPrefixCompletionStart(IDocument document, int offset) {
        return proposal.typed();
    }

    @Override
    public IContextInformation getContextInformation() {
        return null;
    }

    @Override
    public void selected(ITextViewer viewer, boolean smartToggle) {}

    @Override
    public void unselected(ITextViewer viewer) {}
}
