package org.tilewright.ui.form;

import java.util.List;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.tilewright.ui.Studio;

/** Edits a value that is one of a few. */
final class ChoiceField extends Field {
    private final Combo combo;
    private final List<Object> values;

    ChoiceField(Composite parent, Studio studio, Binding binding, EEnum choices) {
        super(studio, binding);
        values = choices.getELiterals().stream()
                .<Object>map(EEnumLiteral::getInstance)
                .toList();
        combo = new Combo(parent, SWT.READ_ONLY);
        choices.getELiterals().forEach(literal -> combo.add(Words.of(literal.getLiteral())));
        combo.addListener(
                SWT.Selection,
                event -> values.stream()
                        .skip(Math.max(0, combo.getSelectionIndex()))
                        .findFirst()
                        .ifPresent(this::set));
        // Scrolling the form past it must not change it.
        combo.addListener(SWT.MouseVerticalWheel, event -> event.doit = false);
    }

    @Override
    Control control() {
        return combo;
    }

    @Override
    void refresh() {
        boolean mixed = binding().isMixed();
        if (mixed && combo.getItemCount() == values.size()) {
            combo.add(MIXED);
        } else if (!mixed && combo.getItemCount() > values.size()) {
            combo.remove(values.size());
        }
        combo.select(mixed ? values.size() : values.indexOf(binding().value().orElseThrow()));
    }
}
