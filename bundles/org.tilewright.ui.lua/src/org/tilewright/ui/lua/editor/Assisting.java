package org.tilewright.ui.lua.editor;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.contentassist.ContentAssistEvent;
import org.eclipse.jface.text.contentassist.ContentAssistant;
import org.eclipse.jface.text.contentassist.ICompletionListener;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ST;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;

/** Tunes the generic editor's list of proposals: it is ranked again with each letter, and Tab accepts as Enter does. */
@NonNullByDefault({})
final class Assisting implements ICompletionListener {
    private final SourceViewer viewer;
    private final Display display;
    private final Listener keys = this::pressed;
    private volatile boolean automatic;
    private boolean active;
    private ICompletionProposal selected;
    private boolean entered;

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

    /** Whether typing opened the list, and no command. Any thread may ask. */
    boolean isAutomatic() {
        return automatic;
    }

    /** Whether the last key was Enter. */
    boolean wasEntered() {
        return entered;
    }

    private void pressed(Event key) {
        boolean here = key.widget == viewer.getTextWidget();
        entered = here && (key.character == SWT.CR || key.character == SWT.LF);
        if (!here || !active || !entered && (key.character != SWT.TAB || key.stateMask != 0)) {
            return;
        }
        if (selected instanceof ProposalItem item
                && item.validate(viewer.getDocument(), viewer.getSelectedRange().x, null)) {
            key.character = SWT.CR;
            key.keyCode = SWT.CR;
        } else {
            // A list that is still being made, or has not caught up with the letters, would swallow the key.
            Event escape = new Event();
            escape.character = SWT.ESC;
            escape.keyCode = SWT.ESC;
            key.widget.notifyListeners(ST.VerifyKey, escape);
        }
    }

    @Override
    public void assistSessionStarted(ContentAssistEvent event) {
        active = true;
        selected = null;
        automatic = event.isAutoActivated;
        if (event.assistant instanceof ContentAssistant assistant) {
            assistant.setSorter((one, other) ->
                    one instanceof ProposalItem a && other instanceof ProposalItem b ? a.compareRank(b) : 0);
        }
    }

    @Override
    public void selectionChanged(ICompletionProposal proposal, boolean smartToggle) {
        active = true;
        selected = proposal;
    }

    @Override
    public void assistSessionEnded(ContentAssistEvent event) {
        active = false;
    }
}
