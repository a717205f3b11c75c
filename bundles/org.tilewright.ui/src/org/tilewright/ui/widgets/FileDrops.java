package org.tilewright.ui.widgets;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.DropTargetAdapter;
import org.eclipse.swt.dnd.DropTargetEvent;
import org.eclipse.swt.dnd.DropTargetListener;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;

/** Lets a control take files, dragged from the Assets view or from another program. */
public final class FileDrops {
    private FileDrops() {}

    /**
     * The listener gets the files and the place in the control. It runs once the drag is over, so it may ask things.
     */
    public static void accept(Control control, BiConsumer<List<Path>, Point> listener) {
        DropTarget target = new DropTarget(control, DND.DROP_COPY | DND.DROP_DEFAULT);
        target.setTransfer(FileTransfer.getInstance());
        target.addDropListener(listener((files, at) -> {
            if (!control.isDisposed()) {
                listener.accept(files, control.toControl(at));
            }
        }));
    }

    /** The same for a target that is already there. The place is on the display. */
    public static DropTargetListener listener(BiConsumer<List<Path>, Point> listener) {
        return new DropTargetAdapter() {
            @Override
            @NonNullByDefault({})
            public void dragEnter(DropTargetEvent event) {
                event.detail = DND.DROP_COPY;
            }

            @Override
            @NonNullByDefault({})
            public void dragOperationChanged(DropTargetEvent event) {
                event.detail = DND.DROP_COPY;
            }

            @Override
            @NonNullByDefault({})
            public void drop(DropTargetEvent event) {
                if (event.data instanceof String[] names) {
                    Point at = new Point(event.x, event.y);
                    event.display.asyncExec(() ->
                            listener.accept(Arrays.stream(names).map(Path::of).toList(), at));
                }
            }
        };
    }
}
