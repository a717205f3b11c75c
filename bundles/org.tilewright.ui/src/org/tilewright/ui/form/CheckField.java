package org.tilewright.ui.form;

import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.tilewright.ui.Messages;
import org.tilewright.ui.Studio;

/** Edits a value that is true or false. */
final class CheckField extends Field {
    private final Button box;
    private final String label;

    CheckField(Composite parent, Studio studio, Binding binding, String label) {
        super(studio, binding);
        this.label = label;
        box = new Button(parent, SWT.CHECK);
        box.addListener(SWT.Selection, event -> set(box.getGrayed() || box.getSelection()));
    }

    @Override
    Control control() {
        return box;
    }

    @Override
    void refresh() {
        boolean mixed = binding().isMixed();
        box.setGrayed(mixed);
        box.setText(Messages.literal(!mixed ? label : label.isEmpty() ? MIXED : label + " (" + MIXED + ")"));
        box.setSelection(mixed || binding().value().equals(Optional.of(true)));
    }
}
