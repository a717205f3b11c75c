package org.tilewright.ui.form;

import java.util.List;
import java.util.function.Function;
import org.eclipse.swt.widgets.Composite;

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
            return List.of("heading", title, namesOf(tools));
        }
    }

    /** A label and one or more fields. Without a label, the first field takes its place. */
    record Values(String label, List<Binding> bindings, List<Tool> tools) implements Row {
        @Override
        public Object shape() {
            return List.of(label, bindings.stream().map(Binding::attribute).toList(), namesOf(tools));
        }
    }

    /** Buttons with text. */
    record Buttons(List<Tool> tools) implements Row {
        @Override
        public Object shape() {
            return namesOf(tools);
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
