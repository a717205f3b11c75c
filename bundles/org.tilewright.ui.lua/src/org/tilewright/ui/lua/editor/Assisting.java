package org.tilewright.ui.lua.editor;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.contentassist.ContentAssistEvent;
import org.eclipse.jface.text.contentassist.ContentAssistant;
import org.eclipse.jface.text.contentassist.ICompletionListener;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;

/** Tunes the generic editor's list of proposals: it is ranked again with each letter, and Tab accepts as Enter does. */
@NonNullByDefault({})
final class Assisting implements ICompletionListener {
    private final SourceViewer viewer;
    private final Display display;
    private final Listener keys = this::pressed;
    private boolean showing;
    private boolean entered;
    private volatile boolean automatic;

    Assisting(SourceViewer viewer) {
        this.viewer = viewer;
        display = viewer.getTextWidget().getDisplay();
        viewer.getContentAssistantFacade().addCompletionListener(this);
        display.addFilter(SWT.KeyDown, keys);
    }

    void dispose() {
        display.removeFilter(SWT.KeyDown, keys);
        if (viewer.getContentAssistantFacade() != null) {
            viewer.getContentAssistantFacade().removeCompletionListener(this);
        }
    }

    /** Whether the last key was Enter. */
    boolean wasEntered() {
        return entered;
    }

    /** Whether the list opened by itself, and not by its key. Any thread may ask. */
    boolean isAutomatic() {
        return automatic;
    }

    private void pressed(Event key) {
        entered = key.widget == viewer.getTextWidget() && key.character == SWT.CR;
        if (showing && key.widget == viewer.getTextWidget() && key.character == SWT.TAB && key.stateMask == 0) {
            key.character = SWT.CR;
            key.keyCode = SWT.CR;
        }
    }

    @Override
    public void assistSessionStarted(ContentAssistEvent event) {
        automatic = event.isAutoActivated;
        if (event.assistant instanceof ContentAssistant assistant) {
            assistant.setSorter((one, other) ->
                    one instanceof ProposalItem a && other instanceof ProposalItem b ? a.compareRank(b) : 0);
        }
    }

    @Override
    public void selectionChanged(ICompletionProposal proposal, boolean smartToggle) {
        showing = proposal instanceof ProposalItem;
    }

    @Override
    public void assistSessionEnded(ContentAssistEvent event) {
        showing = false;
    }
}
