package org.tilewright.ui.form;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** Moves a row to another place in its list when its label is dragged there. */
final class RowDrag {
    private final Label grip;
    private final Supplier<Row.Place> place;
    private Optional<Control> target = Optional.empty();

    RowDrag(Label grip, Supplier<Row.Place> place) {
        this.grip = grip;
        this.place = place;
        grip.setData(this);
        grip.setCursor(grip.getDisplay().getSystemCursor(SWT.CURSOR_SIZENS));
        grip.addListener(SWT.MouseMove, event -> {
            if ((event.stateMask & SWT.BUTTON1) != 0) {
                aim(Optional.of(nearest(event.y)));
            }
        });
        grip.addListener(SWT.MouseUp, event -> {
            int to = target.map(label -> ((RowDrag) label.getData()).place.get().index())
                    .orElse(place.get().index());
            aim(Optional.empty());
            if (to != place.get().index()) {
                Form.commitTyping();
                place.get().moveTo().accept(to);
            }
        });
    }

    private Control nearest(int y) {
        int height = grip.getLocation().y + y;
        return Arrays.stream(grip.getParent().getChildren())
                .filter(each -> each.getData() instanceof RowDrag other
                        && other.place.get().list() == place.get().list())
                .min(Comparator.comparingInt(each -> Math.abs(each.getLocation().y + each.getSize().y / 2 - height)))
                .orElse(grip);
    }

    /** The label of the place that the row would take is bold. */
    private void aim(Optional<Control> next) {
        target.filter(label -> !label.isDisposed()).ifPresent(label -> label.setFont(null));
        next.ifPresent(label -> label.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT)));
        target = next;
    }
}
