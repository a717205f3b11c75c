package org.tilewright.ui.lua.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;
import org.tilewright.lua.assist.Completion;
import org.tilewright.lua.assist.Proposal;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.ui.lua.LuaStudio;

/** The generic editor asks this for proposals, in the background. */
@NonNullByDefault({})
public final class Proposals implements IContentAssistProcessor {
    private static final String OPENERS = ".:'\"@_";

    @Override
    public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int offset) {
        List<ICompletionProposal> items = new ArrayList<>();
        Optional.ofNullable(viewer.getDocument())
                .flatMap(LuaStudio.get()::editorOf)
                .ifPresent(editor -> {
                    Chunk chunk = editor.parsed();
                    List<Proposal> proposals = offset > chunk.text().length()
                                    || editor.assisting().isAutomatic() && !opensAfter(chunk.text(), offset)
                            ? List.of()
                            : Completion.at(editor.survey().project(), chunk, offset);
                    for (Proposal proposal : proposals) {
                        items.add(new ProposalItem(
                                editor, proposal, items.size(), chunk, offset, proposals.size() < Completion.MOST));
                    }
                });
        return items.toArray(ICompletionProposal[]::new);
    }

    @Override
    public char[] getCompletionProposalAutoActivationCharacters() {
        return OPENERS.toCharArray();
    }

    /** Quick typing can pass the character that asked for the list. */
    private static boolean opensAfter(String text, int offset) {
        return offset > 0
                && (Character.isLetterOrDigit(text.charAt(offset - 1))
                        || OPENERS.indexOf(text.charAt(offset - 1)) >= 0);
    }

    @Override
    public IContextInformation[] computeContextInformation(ITextViewer viewer, int offset) {
        return new IContextInformation[0];
    }

    @Override
    public char[] getContextInformationAutoActivationCharacters() {
        return new char[0];
    }

    @Override
    public String getErrorMessage() {
        return null;
    }

    @Override
    public IContextInformationValidator getContextInformationValidator() {
        return null;
    }
}
