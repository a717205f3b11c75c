package org.tilewright.ui.play;

import java.util.Optional;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.IPropertyListener;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.scripting.TilesetScript;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;

/** Runs a tileset's script when it is saved here. A file that arrives from elsewhere brings its joins with it. */
final class TilesetScripts {
    private TilesetScripts() {}

    static void install(Studio studio) {
        IPropertyListener saved = (source, property) -> Breakpoints.scriptEditor((IEditorPart) source)
                .filter(editor -> property == IEditorPart.PROP_DIRTY && !editor.isDirty())
                .flatMap(editor -> studio.workspace().pathOf(((IFileEditorInput) editor.getEditorInput()).getFile()))
                .ifPresent(script -> studio.project().ifPresent(project -> apply(studio, project, script)));
        Optional.ofNullable(studio.page().getActiveEditor()).ifPresent(editor -> editor.addPropertyListener(saved));
        studio.listen(topic -> {
            if (topic == Topic.TOOLS) {
                Breakpoints.scriptEditor(studio.page().getActiveEditor())
                        .ifPresent(editor -> editor.addPropertyListener(saved));
            }
        });
    }

    private static void apply(Studio studio, OpenProject project, AssetPath script) {
        project.history().edit("Set Joins", () -> {
            try {
                TilesetScript.apply(project.assets(), script, studio.messages()::log)
                        .forEach(tileset -> studio.messages().log(script + " has set the joins of " + tileset));
            } catch (ProblemException e) {
                studio.messages().log(studio.messages().describe(e.problem()));
            }
        });
    }
}
