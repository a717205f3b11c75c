package org.tilewright.ui.form;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.tilewright.assets.Pixels;
import org.tilewright.ui.Messages;
import org.tilewright.ui.Studio;
import org.tilewright.ui.widgets.Icons;
import org.tilewright.ui.widgets.Images;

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
            case Row.Values values
            when values.isOneFlag() -> createFlag(values.bindings().getFirst());
            case Row.Values values -> createValues(values);
            case Row.Buttons buttons -> createButtons();
            case Row.Note note -> {
                Label label = wide(new Label(parent, SWT.WRAP));
                update = () -> label.setText(Messages.literal(((Row.Note) row).text()));
            }
            case Row.Switch flag -> createSwitch(flag);
            case Row.Choice choice -> createChoice(choice);
            case Row.Item item -> createItem(item);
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
        boolean grown = next instanceof Row.Custom || next instanceof Row.Note && !next.equals(row);
        row = next;
        update.run();
        return grown;
    }

    /** Whether one of its push buttons has the keyboard. */
    boolean hasPressedButton() {
        return row instanceof Row.Buttons
                && parent.getDisplay().getFocusControl() instanceof Button button
                && controls.contains(button.getParent());
    }

    void dispose() {
        fields.forEach(Field::leave);
        controls.forEach(Control::dispose);
    }

    private <T extends Control> T wide(T control) {
        GridDataFactory.fillDefaults()
                .span(3, 1)
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .applyTo(control);
        return control;
    }

    private void createHeading(Row.Heading heading, boolean first) {
        Composite line = wide(new Composite(parent, SWT.NONE));
        GridLayoutFactory.fillDefaults()
                .numColumns(2 + heading.tools().size())
                .extendedMargins(0, 0, first ? 0 : 6, 0)
                .applyTo(line);
        Label title = new Label(line, SWT.NONE);

        title.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .applyTo(new Label(line, SWT.SEPARATOR | SWT.HORIZONTAL));
        createTools(line, 0);
        update = () -> {
            title.setText(Messages.literal(((Row.Heading) row).title()));
            line.layout();
        };
    }

    private void createSwitch(Row.Switch flag) {
        Button box = wide(new Button(parent, SWT.CHECK));
        box.setText(Messages.literal(flag.label()));
        box.addListener(SWT.Selection, event -> ((Row.Switch) row).change().accept(box.getSelection()));
        update = () -> box.setSelection(((Row.Switch) row).on());
    }

    private void createChoice(Row.Choice choice) {
        Label label = new Label(parent, SWT.NONE);
        label.setText(Messages.literal(choice.label()));
        GridDataFactory.swtDefaults().hint(Form.LABEL_WIDTH, SWT.DEFAULT).applyTo(label);
        Combo combo = new Combo(parent, SWT.READ_ONLY);
        combo.setItems(choice.options().toArray(String[]::new));
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(combo);
        combo.addListener(SWT.Selection, event -> ((Row.Choice) row).change().accept(combo.getSelectionIndex()));
        combo.addListener(SWT.MouseVerticalWheel, event -> event.doit = false);
        new Label(parent, SWT.NONE);
        update = () -> combo.select(((Row.Choice) row).chosen());
    }

    private void createItem(Row.Item first) {
        Composite line = wide(new Composite(parent, SWT.NONE));
        GridLayoutFactory.fillDefaults().numColumns(first.tools().size()).applyTo(line);
        Button button = new Button(line, SWT.TOGGLE | SWT.LEFT);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(button);
        button.addListener(SWT.Selection, event -> {
            button.setSelection(((Row.Item) row).chosen());
            studio.attempt(row.tools().getFirst().work());
        });
        button.addListener(SWT.Dispose, event -> button.getImage().dispose());
        createTools(line, 1);
        update = () -> {
            Row.Item item = (Row.Item) row;
            button.setText(Messages.literal(item.name()));
            button.setSelection(item.chosen());
            if (!item.picture().equals(button.getData())) {
                Optional<Image> old = Optional.ofNullable(button.getImage());
                button.setData(item.picture());
                button.setImage(Images.icon(item.picture().orElseGet(() -> new Pixels(1, 1, new int[1])), item.side()));
                old.ifPresent(Image::dispose);
            }
        };
    }

    private void createTools(Composite line, int from) {
        for (int i = from; i < row.tools().size(); i++) {
            int index = i;
            smallButton(
                    line,
                    row.tools().get(i).icon(),
                    row.tools().get(i).label(),
                    () -> studio.attempt(row.tools().get(index).work()));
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
            button.addListener(
                    SWT.Selection,
                    event -> studio.attempt(row.tools().get(index).work()));
        }
    }

    private void createValues(Row.Values values) {
        List<Binding> bindings = values.bindings();
        boolean labelled = !values.label().isEmpty();
        Control lead = labelled
                ? new Label(parent, SWT.WRAP)
                : addField(parent, bindings.getFirst()).control();
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .hint(Form.LABEL_WIDTH, SWT.DEFAULT)
                .applyTo(lead);
        Composite cell = new Composite(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(cell);
        List<Binding> own = bindings.subList(labelled ? 0 : 1, bindings.size());
        for (Binding binding : own) {
            Control grip = own.size() > 1 ? axisLabel(cell, binding) : lead;
            Field field = addField(cell, binding);
            GridDataFactory.fillDefaults()
                    .align(SWT.FILL, SWT.CENTER)
                    .grab(true, false)
                    .hint(1, field.heightHint())
                    .applyTo(field.control());
            if (binding.isNumber() && grip instanceof Label && values.place().isEmpty()) {
                new NumberDrag(grip, field);
            }
        }
        createTools(cell, 0);
        GridLayoutFactory.fillDefaults()
                .numColumns(cell.getChildren().length)
                .spacing(3, 0)
                .applyTo(cell);
        if (lead instanceof Label label) {
            label.setText(Messages.literal(values.label()));
            label.setToolTipText(Messages.literal(
                    (values.label() + "\n" + bindings.getFirst().help()).strip()));
            if (values.place().isPresent()) {
                new RowDrag(label, () -> ((Row.Values) row).place().orElseThrow());
            }
        }
        createReset();
    }

    /** A checkbox is its own label, which leaves room for a long one. */
    private void createFlag(Binding binding) {
        CheckField field = new CheckField(parent, studio, binding, binding.label());
        field.control().setToolTipText(Messages.literal(binding.help()));
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .applyTo(field.control());
        fields.add(field);
        createReset();
    }

    private void createReset() {
        Label reset = smallButton(
                parent,
                "reset",
                "Not the default. Click to reset.",
                () -> studio.project()
                        .ifPresent(project ->
                                project.history().edit("Reset", () -> changed().forEach(Binding::reset))));
        update = () -> {
            IntStream.range(0, fields.size())
                    .forEach(i ->
                            fields.get(i).bind(((Row.Values) row).bindings().get(i)));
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
        label.setText(
                words.substring(words.lastIndexOf(' ') + 1).substring(0, 1).toUpperCase(Locale.ROOT));
        label.setToolTipText(Messages.literal((words + "\n" + binding.help()).strip()));
        return label;
    }

    private Field addField(Composite cell, Binding binding) {
        Field field = Field.create(cell, studio, binding);
        field.control()
                .getAccessible()
                .addAccessibleListener(org.eclipse.swt.accessibility.AccessibleListener.getNameAdapter(
                        event -> event.result = binding.label()));
        fields.add(field);
        return field;
    }
}
