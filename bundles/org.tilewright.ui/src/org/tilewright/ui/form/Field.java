package org.tilewright.ui.form;

import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.tilewright.model.ModelPackage;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;

/** The control that edits one attribute. */
abstract class Field {
    static final String MIXED = "mixed";

    private final Studio studio;
    private Binding binding;

    Field(Studio studio, Binding binding) {
        this.studio = studio;
        this.binding = binding;
    }

    static Field create(Composite parent, Studio studio, Binding binding) {
        EDataType type = binding.attribute().getEAttributeType();
        if (binding.attribute().isMany()) {
            return new TextField(parent, studio, binding);
        }
        if (type.getInstanceClass() == boolean.class) {
            return new CheckField(parent, studio, binding, "");
        }
        if (type instanceof EEnum choices) {
            return new ChoiceField(parent, studio, binding, choices);
        }
        if (type == ModelPackage.Literals.RGBA) {
            return new ColorField(parent, studio, binding);
        }
        return type == ModelPackage.Literals.ASSET_PATH || type == ModelPackage.Literals.NODE_REF
                ? new ReferenceField(parent, studio, binding)
                : new TextField(parent, studio, binding);
    }

    abstract Control control();

    /** Shows the binding's value. */
    abstract void refresh();

    /** Called before the field goes, or goes on to other objects. */
    void leave() {}

    int heightHint() {
        return SWT.DEFAULT;
    }

    void bind(Binding next) {
        if (!next.edited().equals(binding.edited()) && next.edited().getFirst().eResource() != null) {
            leave();
        }
        binding = next;
        refresh();
    }

    final Binding binding() {
        return binding;
    }

    final Studio studio() {
        return studio;
    }

    final void set(@Nullable Object value) {
        Binding target = binding;
        studio.project().ifPresent(project -> project.history().edit("Set " + target.label(), () -> target.set(value)));
        // A value that the model left as it was brings no news.
        studio.announce(Topic.MODEL);
    }
}
