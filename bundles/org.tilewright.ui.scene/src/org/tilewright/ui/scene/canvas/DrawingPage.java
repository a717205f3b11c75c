package org.tilewright.ui.scene.canvas;

import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.preference.BooleanFieldEditor;
import org.eclipse.jface.preference.FieldEditorPreferencePage;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;
import org.eclipse.ui.preferences.ScopedPreferenceStore;

/** The preference for how scenes reach the screen. */
public final class DrawingPage extends FieldEditorPreferencePage implements IWorkbenchPreferencePage {
    /** The key of that preference, in {@link #store}. */
    public static final String OFFSCREEN = "offscreen";

    public DrawingPage() {
        super(GRID);
    }

    public static IPreferenceStore store() {
        IPreferenceStore store = new ScopedPreferenceStore(InstanceScope.INSTANCE, "org.tilewright.ui.scene");
        store.setDefault(OFFSCREEN, Platform.OS.isMac());
        return store;
    }

    static boolean isOffscreen() {
        return store().getBoolean(OFFSCREEN);
    }

    @Override
    @NonNullByDefault({})
    public void init(IWorkbench workbench) {
        setPreferenceStore(store());
        setDescription("Drawing offscreen is slower. It is for systems where OpenGL windows crash or stay blank,"
                + " and applies to scenes that are opened afterwards.");
    }

    @Override
    protected void createFieldEditors() {
        addField(new BooleanFieldEditor(OFFSCREEN, "Draw scenes through an &offscreen buffer", getFieldEditorParent()));
    }
}
