package org.tilewright.ide.assets;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.ViewerDropAdapter;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSourceAdapter;
import org.eclipse.swt.dnd.DragSourceEvent;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.dnd.TransferData;
import org.eclipse.swt.widgets.Display;
import org.tilewright.ui.Studio;

/** Drags files out of the Assets view, and takes files dropped on it: the project's own move, and others are copied. */
@NonNullByDefault({})
final class AssetDrags extends ViewerDropAdapter {
    private final Studio studio;

    private AssetDrags(TreeViewer viewer, Studio studio) {
        super(viewer);
        this.studio = studio;
        setFeedbackEnabled(false);
    }

    static void install(TreeViewer viewer, Studio studio, Supplier<List<Path>> selection) {
        Transfer[] types = {FileTransfer.getInstance()};
        // Only copying is offered, so that no other program takes a file out of the project.
        viewer.addDragSupport(DND.DROP_COPY, types, new DragSourceAdapter() {
            @Override
            public void dragStart(DragSourceEvent event) {
                event.doit = !selection.get().isEmpty();
                event.image = event.doit ? viewer.getTree().getSelection()[0].getImage() : null;
            }

            @Override
            public void dragSetData(DragSourceEvent event) {
                event.data = selection.get().stream().map(Path::toString).toArray(String[]::new);
            }
        });
        viewer.addDropSupport(DND.DROP_COPY | DND.DROP_DEFAULT, types, new AssetDrags(viewer, studio));
    }

    @Override
    public boolean validateDrop(Object target, int operation, TransferData type) {
        overrideOperation(DND.DROP_COPY);
        return studio.project().isPresent();
    }

    @Override
    public boolean performDrop(Object data) {
        Path target = getCurrentTarget() instanceof Path path
                ? path
                : studio.project().orElseThrow().files().folder();
        Path folder = Files.isDirectory(target) ? target : target.getParent();
        if (data instanceof String[] names) {
            Display.getCurrent()
                    .asyncExec(() -> Arrays.stream(names)
                            .allMatch(
                                    name -> studio.attempt(() -> new AssetActions(studio).put(Path.of(name), folder))));
        }
        return true;
    }
}
