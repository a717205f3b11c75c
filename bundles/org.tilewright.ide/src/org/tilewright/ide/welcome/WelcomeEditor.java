package org.tilewright.ide.welcome;

import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.EditorPart;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;

/** The welcome page's tab. It is there while no project is open, and when the user asks for it. */
@NonNullByDefault({})
public final class WelcomeEditor extends EditorPart {
    private static final String ID = "org.tilewright.welcome";

    private Control focus;

    public static void show(Studio studio) {
        try {
            studio.page().openEditor(new WelcomeInput(), ID);
        } catch (PartInitException e) {
            studio.messages().log(e.getMessage());
        }
    }

    /** Takes the page away. */
    public static void close(Studio studio) {
        IEditorPart editor = studio.page().findEditor(new WelcomeInput());
        if (editor != null) {
            studio.page().closeEditor(editor, false);
        }
    }

    @Override
    public void init(IEditorSite site, IEditorInput input) {
        setSite(site);
        setInput(input);
    }

    @Override
    public void createPartControl(Composite parent) {
        Studio studio = Studio.get();
        focus = new WelcomePage(parent, studio).focusControl();
        Runnable leave = studio.listen(topic -> {
            if (topic == Topic.PROJECT && studio.project().isPresent()) {
                close(studio);
            }
        });
        parent.addListener(SWT.Dispose, event -> leave.run());
    }

    @Override
    public void setFocus() {
        focus.forceFocus();
    }

    @Override
    public boolean isDirty() {
        return false;
    }

    @Override
    public boolean isSaveAsAllowed() {
        return false;
    }

    @Override
    public void doSave(IProgressMonitor monitor) {
        // It is never dirty.
    }

    @Override
    public void doSaveAs() {
        throw new UnsupportedOperationException("the welcome page is not a file");
    }
}
