package org.tilewright.ui.scene;

import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.SceneSession;
import org.tilewright.model.Scene;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.ProblemException;
import org.tilewright.ui.ProjectEditor;
import org.tilewright.ui.Studio;
import org.tilewright.ui.commands.CommandBar;
import org.tilewright.ui.commands.KeyScope;
import org.tilewright.ui.scene.canvas.ScenePanel;
import org.tilewright.ui.scene.commands.PaintToolCommand;

/** Edits a scene. */
public final class SceneEditor extends ProjectEditor {
    private static final int MANY_NODES = 2000;

    private Optional<ScenePanel> panel = Optional.empty();

    @Override
    protected Control createContent(Composite parent, Studio studio, OpenProject project) throws ProblemException {
        Composite area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(area);
        DocumentResource resource = project.files().loadDuring(path(), () -> addToolbar(area));
        if (resource.document() instanceof Scene scene
                && Nodes.subtree(scene.getRoot()).size() > MANY_NODES) {
            // Only the first snapshot is slow, and it is better taken now than in the middle of a stroke.
            resource.snapshot();
        }
        SceneSession session = new SceneSession(project, resource);
        ScenePanel made = new ScenePanel(area, studio, session);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(made.control());
        KeyScope.mark(area, KeyScope.SCENE);
        area.addListener(SWT.Dispose, event -> {
            panel = Optional.empty();
            session.dispose();
        });
        panel = Optional.of(made);
        return made.focusControl();
    }

    private static void addToolbar(Composite area) {
        CommandBar bar = new CommandBar(area)
                .group(
                        IWorkbenchCommandConstants.FILE_SAVE,
                        IWorkbenchCommandConstants.EDIT_UNDO,
                        IWorkbenchCommandConstants.EDIT_REDO)
                .group("selectTool?", "tileTool?")
                .group(
                        "brush?",
                        "eraser?",
                        "rectangle?",
                        "frame?",
                        "line?",
                        "fill?",
                        "terrain?",
                        "pick?",
                        "select?",
                        "wand?",
                        "move?")
                .group(PaintToolCommand.items())
                .group("turnLeft", "turnRight", "mirrorX", "mirrorY")
                .group("grid?", "collision?", "snap?", "animate?", "frameSelection")
                .group("play", "pause?", "stepFrame", "stop");
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(bar.control());
    }

    @Override
    @NonNullByDefault({})
    public <T> T getAdapter(Class<T> type) {
        return panel.filter(type::isInstance).isPresent() ? type.cast(panel.get()) : super.getAdapter(type);
    }
}
