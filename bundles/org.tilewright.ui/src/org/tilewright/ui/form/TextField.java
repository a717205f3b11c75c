package org.tilewright.ui.form;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.files.AttributeText;
import org.tilewright.model.tree.Features;
import org.tilewright.ui.Studio;

/** Edits a value as the text that files hold. A list has commas between its items. */
final class TextField extends Field {
    private final Text text;
    private final boolean multiline;
    private String shown = "";

    TextField(Composite parent, Studio studio, Binding binding) {
        super(studio, binding);
        multiline = binding.attribute() == ModelPackage.Literals.LABEL__TEXT;
        text = new Text(parent, SWT.BORDER | (multiline ? SWT.MULTI | SWT.WRAP : SWT.SINGLE));
        text.setData(this);
        text.addListener(SWT.FocusIn, event -> text.selectAll());
        text.addListener(SWT.FocusOut, event -> commit());
        text.addListener(SWT.DefaultSelection, event -> {
            commit();
            text.selectAll();
        });
        text.addListener(SWT.Traverse, event -> event.doit |= event.detail == SWT.TRAVERSE_TAB_NEXT);
        text.addListener(SWT.KeyDown, this::keyPressed);
    }

    private void keyPressed(Event event) {
        if (event.keyCode == SWT.ESC) {
            text.setText(shown);
            studio().editors().focus();
        } else if (binding().isNumber() && (event.keyCode == SWT.ARROW_UP || event.keyCode == SWT.ARROW_DOWN)) {
            event.doit = false;
            commit();
            studio().project()
                    .ifPresent(project -> project.history()
                            .edit(
                                    "Set " + binding().label(),
                                    () -> NumberDrag.shift(binding(), event.keyCode == SWT.ARROW_UP ? 1 : -1)));
        }
    }

    @Override
    Control control() {
        return text;
    }

    @Override
    int heightHint() {
        return multiline ? 3 * text.getLineHeight() : SWT.DEFAULT;
    }

    @Override
    void refresh() {
        EAttribute attribute = binding().attribute();
        boolean mixed = binding().isMixed();
        String value = mixed
                ? ""
                : Features.values(binding().owners().getFirst(), attribute).stream()
                        .map(item -> AttributeText.format(attribute, item))
                        .collect(Collectors.joining(", "));
        text.setMessage(mixed ? MIXED : "");
        if (!value.equals(shown)) {
            shown = value;
            text.setText(value);
            if (text.isFocusControl()) {
                text.selectAll();
            }
        }
    }

    @Override
    void leave() {
        commit();
    }

    void commit() {
        String typed = text.getText().replace("\r\n", "\n");
        if (typed.equals(shown)) {
            return;
        }
        try {
            Optional<Object> value = parse(typed);
            shown = typed;
            set(value.isPresent() ? value.get() : null);
        } catch (IllegalArgumentException e) {
            text.setText(shown);
            studio().messages().say(binding().label() + ": " + e.getMessage() + ", not \"" + typed + "\"");
        }
    }

    private Optional<Object> parse(String typed) {
        EAttribute attribute = binding().attribute();
        if (attribute.isMany()) {
            Stream<String> items =
                    Arrays.stream(typed.split(",")).map(String::strip).filter(item -> !item.isEmpty());
            return Optional.of((attribute.isUnique() ? items.distinct() : items)
                    .map(item -> AttributeText.parse(attribute, item))
                    .toList());
        }
        if (typed.isBlank() && attribute.getDefaultValue() == null && !attribute.isRequired()) {
            return Optional.empty();
        }
        // Many keyboards have a comma for the decimal point.
        return Optional.of(AttributeText.parse(
                attribute, binding().isNumber() ? typed.replaceFirst("^(-?\\d*),(\\d{1,2})$", "$1.$2") : typed));
    }
}
