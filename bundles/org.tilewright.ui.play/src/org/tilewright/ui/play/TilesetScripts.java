package org.tilewright.ui.play;

import java.util.Optional;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.IFileBuffer;
import org.eclipse.core.filebuffers.IFileBufferListener;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Display;
import org.tilewright.editing.OpenProject;
import org.tilewright.lua.project.LuaProject;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.scripting.TilesetScript;
import org.tilewright.ui.Studio;

/** Runs a tileset's script when it is saved here. A file that arrives from elsewhere brings its joins with it. */
@NonNullByDefault({})
final class TilesetScripts implements IFileBufferListener {
    private final Studio studio;
    private final Display display = Display.getCurrent();
    /** Undoing and reloading make a text clean too. Only a save does so straight after announcing a change of state. */
    private volatile boolean saving;

    private TilesetScripts(Studio studio) {
        this.studio = studio;
    }

    static void install(Studio studio) {
        FileBuffers.getTextFileBufferManager().addFileBufferListener(new TilesetScripts(studio));
    }

    @Override
    public void stateChanging(IFileBuffer buffer) {
        saving = buffer.isDirty();
    }

    @Override
    public void dirtyStateChanged(IFileBuffer buffer, boolean dirty) {
        if (saving && !dirty) {
            display.execute(() -> Optional.ofNullable(FileBuffers.getWorkspaceFileAtLocation(buffer.getLocation()))
                    .flatMap(studio.workspace()::pathOf)
                    .filter(path -> LuaProject.isScript(path.fileName()))
                    .ifPresent(script -> studio.project().ifPresent(project -> apply(project, script))));
        }
        saving = false;
    }

    private void apply(@NonNull OpenProject project, @NonNull AssetPath script) {
        project.history().edit("Set Joins", () -> {
            try {
                TilesetScript.apply(project.assets(), script, studio.messages()::log)
                        .forEach(tileset -> studio.messages().log(script + " has set the joins of " + tileset));
            } catch (ProblemException e) {
                studio.messages().log(studio.messages().describe(e.problem()));
            }
        });
    }

    @Override
    public void bufferContentAboutToBeReplaced(IFileBuffer buffer) {
        saving = false;
    }

    @Override
    public void stateValidationChanged(IFileBuffer buffer, boolean validated) {
        saving = false;
    }

    @Override
    public void stateChangeFailed(IFileBuffer buffer) {
        saving = false;
    }

    @Override
    public void underlyingFileMoved(IFileBuffer buffer, IPath path) {
        saving = false;
    }

    @Override
    public void underlyingFileDeleted(IFileBuffer buffer) {
        saving = false;
    }

    @Override
    public void bufferContentReplaced(IFileBuffer buffer) {}

    @Override
    public void bufferCreated(IFileBuffer buffer) {}

    @Override
    public void bufferDisposed(IFileBuffer buffer) {}
}
