package org.tilewright.ui.form;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.swt.widgets.Composite;
import org.tilewright.assets.Pixels;

/** One line of a form. */
public sealed interface Row {
    default List<Tool> tools() {
        return List.of();
    }

    /** Rows with equal shapes are shown by the same controls. */
    Object shape();

    private static List<String> namesOf(List<Tool> tools) {
        return tools.stream().map(tool -> tool.icon() + " " + tool.label()).toList();
    }

    /** The title of the rows below, with small buttons. */
    record Heading(String title, List<Tool> tools) implements Row {
        @Override
        public Object shape() {
            return List.of("heading", namesOf(tools));
        }
    }

    /** A label and one or more fields. Without a label, the first field takes its place. */
    record Values(String label, List<Binding> bindings, List<Tool> tools, Optional<Place> place) implements Row {
        public Values(String label, List<Binding> bindings, List<Tool> tools) {
            this(label, bindings, tools, Optional.empty());
        }

        boolean isOneFlag() {
            return bindings.size() == 1
                    && tools.isEmpty()
                    && bindings.getFirst().attribute().getEType() == EcorePackage.Literals.EBOOLEAN;
        }

        @Override
        public Object shape() {
            return List.of(
                    label, bindings.stream().map(Binding::attribute).toList(), namesOf(tools), place.isPresent());
        }
    }

    /** Where a row stands in a list that dragging its label reorders. Rows of one list give the same object. */
    record Place(Object list, int index, IntConsumer moveTo) {}

    /** Buttons with text. */
    record Buttons(List<Tool> tools) implements Row {
        @Override
        public Object shape() {
            return namesOf(tools);
        }
    }

    /** A checkbox for something that is not in the model. */
    record Switch(String label, boolean on, Consumer<Boolean> change) implements Row {
        @Override
        public Object shape() {
            return List.of("switch", label);
        }
    }

    /** A drop-down list for something that is not one attribute. */
    record Choice(String label, List<String> options, int chosen, IntConsumer change) implements Row {
        @Override
        public Object shape() {
            return List.of(label, options);
        }
    }

    /** One of a list, with a picture of a size. Clicking it is its first tool, and the others are small buttons. */
    record Item(String name, Optional<Pixels> picture, int side, boolean chosen, List<Tool> tools) implements Row {
        @Override
        public Object shape() {
            return List.of(side, namesOf(tools));
        }
    }

    /** Something to read. */
    record Note(String text) implements Row {
        @Override
        public Object shape() {
            return "note";
        }
    }

    /** Controls of the caller's own, made once for each key and updated each time that the form is shown. */
    record Custom(Object key, Function<Composite, Runnable> maker) implements Row {
        @Override
        public Object shape() {
            return key;
        }
    }
}
