package org.tilewright.ui.form;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.tilewright.ui.Messages;
import org.tilewright.ui.Studio;
import org.tilewright.ui.widgets.Icons;

/** The controls of one row, in a form's three columns. */
final class RowView {
    

    private final Composite parent;
    private final Studio studio;
    private final List<Control> controls;
    private final List<Field> fields = new ArrayList<>();
    private Runnable update = () -> {};
    private Row row;

    RowView(Composite parent, Studio studio, Row first) {
        this.parent = parent;
        this.studio = studio;
        row = first;
        int before = parent.getChildren().length;
        switch (first) {
            case Row.Heading heading -> createHeading(heading, before == 0);
            case Row.Values values -> createValues(values);
            case Row.Buttons buttons -> createButtons();
            case Row.Note note -> {
                Label label = wide(new Label(parent, SWT.WRAP));
                update = () -> label.setText(Messages.literal(((Row.Note) row).text()));
            }
            case Row.Custom custom -> update = custom.maker().apply(wide(new Composite(parent, SWT.NONE)));
        }
        controls = Arrays.stream(parent.getChildren()).skip(before).toList();
        update.run();
    }

    boolean fits(Row other) {
        return row.shape().equals(other.shape());
    }

    /** Says whether the row's height may have changed. */
    boolean show(Row next) {
        boolean grown = next instanceof Row.Note && !next.equals(row);
        row = next;
        update.run();
        return grown;
    }

    void dispose() {
        fields.forEach(Field::leave);
        controls.forEach(Control::dispose);
    }

    private <T extends Control> T wide(T control) {
        GridDataFactory.fillDefaults().span(3, 1).grab(true, false).hint(1, SWT.DEFAULT).applyTo(control);
        return control;
    }

    private void createHeading(Row.Heading heading, boolean first) {
        Composite line = wide(new Composite(parent, SWT.NONE));
        GridLayoutFactory.fillDefaults().numColumns(2 + heading.tools().size()).extendedMargins(0, 0, first ? 0 : 6, 0).applyTo(line);
        Label title = new Label(line, SWT.NONE);
        title.setText(Messages.literal(heading.title()));
        title.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
        GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).grab(true, false).applyTo(new Label(line, SWT.SEPARATOR | SWT.HORIZONTAL));
        createTools(line);
    }

    private void createTools(Composite line) {
        for (int i = 0; i < row.tools().size(); i++) {
            int index = i;
            smallButton(line, row.tools().get(i).icon(), row.tools().get(i).label(), () -> studio.attempt(row.tools().get(index).work()));
        }
    }

    private static Label smallButton(Composite line, String icon, String tip, Runnable action) {
        Label button = new Label(line, SWT.NONE);
        button.setImage(Icons.get(icon));
        button.setToolTipText(Messages.literal(tip));
        button.setCursor(line.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        button.addListener(SWT.MouseUp, event -> {
            Form.commitTyping();
            action.run();
        });
        return button;
    }

    private void createButtons() {
        Composite line = wide(new Composite(parent, SWT.NONE));
        RowLayoutFactory.fillDefaults().spacing(4).wrap(true).applyTo(line);
        for (int i = 0; i < row.tools().size(); i++) {
            int index = i;
            Tool tool = row.tools().get(i);
            Button button = new Button(line, SWT.PUSH);
            button.setText(Messages.literal(tool.label()));
            button.setImage(tool.icon().isEmpty() ? null : Icons.get(tool.icon()));
            button.addListener(SWT.Selection, event -> studio.attempt(row.tools().get(index).work()));
        }
    }

    private void createValues(Row.Values values) {
        List<Binding> bindings = values.bindings();
        boolean labelled = !values.label().isEmpty();
        Control lead = labelled ? new Label(parent, SWT.NONE) : addField(parent, bindings.getFirst()).control();
        GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).hint(Form.LABEL_WIDTH, SWT.DEFAULT).applyTo(lead);
        Composite cell = new Composite(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(cell);
        List<Binding> own = bindings.subList(labelled ? 0 : 1, bindings.size());
        for (Binding binding : own) {
            Control grip = own.size() > 1 ? axisLabel(cell, binding) : lead;
            Field field = addField(cell, binding);
            GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).grab(true, false).hint(1, field.heightHint()).applyTo(field.control());
            if (binding.isNumber() && grip instanceof Label) {
                new NumberDrag(grip, field);
            }
        }
        createTools(cell);
        GridLayoutFactory.fillDefaults().numColumns(cell.getChildren().length).spacing(3, 0).applyTo(cell);
        if (lead instanceof Label label) {
            label.setText(Messages.literal(values.label()));
            label.setToolTipText(Messages.literal((values.label() + "\n" + bindings.getFirst().help()).strip()));
        }
        Label reset = smallButton(parent, "reset", "Not the default. Click to reset.", () -> studio.project()
                .ifPresent(project -> project.history().edit("Reset", () -> changed().forEach(Binding::reset))));
        update = () -> {
            IntStream.range(0, fields.size()).forEach(i -> fields.get(i).bind(((Row.Values) row).bindings().get(i)));
            reset.setVisible(!changed().isEmpty());
        };
    }

    private List<Binding> changed() {
        return ((Row.Values) row).bindings().stream().filter(Binding::isChanged).toList();
    }

    /** The initial of the last word of an attribute's name, such as X or W. */
    private static Label axisLabel(Composite cell, Binding binding) {
        Label label = new Label(cell, SWT.NONE);
        String words = binding.label();
        label.setText(words.substring(words.lastIndexOf(' ') + 1).substring(0, 1).toUpperCase(Locale.ROOT));
        label.setToolTipText(Messages.literal((words + "\n" + binding.help()).strip()));
        return label;
    }

    private Field addField(Composite cell, Binding binding) {
        Field field = Field.create(cell, studio, binding);
        field.control().getAccessible().addAccessibleListener(org.eclipse.swt.accessibility.AccessibleListener.getNameAdapter(event -> event.result = binding.label()));
        fields.add(field);
        return field;
    }
}
