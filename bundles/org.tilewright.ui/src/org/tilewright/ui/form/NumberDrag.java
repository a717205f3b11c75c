package org.tilewright.ui.form;

import java.math.BigDecimal;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.tilewright.editing.History;
import org.tilewright.model.files.AttributeText;

/** Changes a number as its label is dragged sideways, in one undo step. Shift goes ten times as fast. */
final class NumberDrag {
    private static final int PIXELS_A_STEP = 4;

    private final Field field;
    private Optional<History.Drag> drag = Optional.empty();
    private int startX;

    NumberDrag(Control grip, Field field) {
        this.field = field;
        grip.setCursor(grip.getDisplay().getSystemCursor(SWT.CURSOR_SIZEWE));
        grip.addListener(SWT.MouseDown, event -> {
            Form.commitTyping();
            startX = event.x;
            drag = field.studio()
                    .project()
                    .map(project ->
                            project.history().begin("Set " + field.binding().label()));
        });
        grip.addListener(
                SWT.MouseMove,
                event -> drag.ifPresent(open -> {
                    int steps = (event.x - startX) / PIXELS_A_STEP * ((event.stateMask & SWT.SHIFT) == 0 ? 1 : 10);
                    open.update(() -> shift(this.field.binding(), steps));
                }));
        grip.addListener(SWT.MouseUp, event -> end());
        grip.addListener(SWT.Dispose, event -> end());
    }

    private void end() {
        drag.ifPresent(History.Drag::commit);
        drag = Optional.empty();
    }

    /** Moves each owner's own value by some steps, within the attribute's range. Call it inside an edit. */
    static void shift(Binding binding, int steps) {
        EAttribute attribute = binding.attribute();
        boolean whole = attribute.getEAttributeType().getInstanceClass() == int.class;
        String step =
                Objects.requireNonNullElse(EcoreUtil.getAnnotation(attribute, "range", "step"), whole ? "1" : "0.1");
        for (EObject owner : binding.owners()) {
            BigDecimal old = new BigDecimal(String.valueOf(owner.eGet(attribute)));
            double moved = old.add(new BigDecimal(step).multiply(BigDecimal.valueOf(steps)))
                    .doubleValue();
            double value = Math.clamp(moved, AttributeText.min(attribute), AttributeText.max(attribute));
            binding.setter().set(owner, attribute, whole ? (Object) (int) value : (Object) value);
        }
    }
}
