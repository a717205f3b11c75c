package org.tilewright.ui.widgets;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** A list that typing narrows. */
final class ListDialog<T> extends org.eclipse.jface.dialogs.Dialog {
    private final String title;
    private final List<T> items;
    private final Function<T, String> name;
    private final Function<TableViewer, Function<T, Image>> icons;
    private Optional<T> chosen = Optional.empty();
    private Optional<Supplier<Optional<T>>> browser = Optional.empty();

    ListDialog(
            Shell shell,
            String title,
            List<T> items,
            Function<T, String> name,
            Function<TableViewer, Function<T, Image>> icons) {
        super(shell);
        this.title = title;
        this.items = items;
        this.name = name;
        this.icons = icons;
    }

    /** Adds a button for finding something that the list lacks. */
    void offerBrowsing(Supplier<Optional<T>> other) {
        browser = Optional.of(other);
    }

    Optional<T> ask() {
        if (items.isEmpty() && browser.isPresent()) {
            return browser.get().get();
        }
        return open() == OK ? chosen : Optional.empty();
    }

    @Override
    @NonNullByDefault({})
    protected void createButtonsForButtonBar(Composite parent) {
        browser.ifPresent(other -> createButton(parent, IDialogConstants.CLIENT_ID, "&Browse\u2026", false)
                .addListener(
                        SWT.Selection,
                        event -> other.get().ifPresent(found -> {
                            chosen = Optional.of(found);
                            okPressed();
                        })));
        super.createButtonsForButtonBar(parent);
        getButton(OK).setEnabled(chosen.isPresent());
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    @NonNullByDefault({})
    protected Control createDialogArea(Composite parent) {
        getShell().setText(title);
        Composite area = (Composite) super.createDialogArea(parent);
        Text filter = new Text(area, SWT.SEARCH);
        filter.setMessage(items.isEmpty() ? "The project has none yet" : "Filter");
        GridDataFactory.fillDefaults().applyTo(filter);
        TableViewer list = new TableViewer(area, SWT.BORDER | SWT.FULL_SELECTION | SWT.VIRTUAL);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(380, Math.clamp(28L * items.size(), 110, 340))
                .applyTo(list.getControl());
        Function<T, Image> icon = icons.apply(list);
        list.setContentProvider(ArrayContentProvider.getInstance());
        list.setLabelProvider(new IconRows<>(
                Integer.class, index -> name.apply(items.get(index)), index -> icon.apply(items.get(index))));
        list.addSelectionChangedListener(event -> {
            chosen = Optional.ofNullable(
                            (Integer) event.getStructuredSelection().getFirstElement())
                    .map(items::get);
            Optional.ofNullable(getButton(OK)).ifPresent(button -> button.setEnabled(chosen.isPresent()));
        });
        list.addDoubleClickListener(event -> okPressed());
        filter.addListener(SWT.Modify, event -> narrow(list, filter.getText()));
        filter.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ARROW_DOWN) {
                list.getControl().setFocus();
                event.doit = false;
            }
        });
        // GTK would first show the default button pressed, for a quarter of a second.
        Listener enter = event -> {
            if (event.detail == SWT.TRAVERSE_RETURN && chosen.isPresent()) {
                event.detail = SWT.TRAVERSE_NONE;
                event.doit = true;
                okPressed();
            }
        };
        filter.addListener(SWT.Traverse, enter);
        list.getControl().addListener(SWT.Traverse, enter);
        narrow(list, "");
        return area;
    }

    private void narrow(TableViewer list, String text) {
        List<Integer> matches = IntStream.range(0, items.size())
                .filter(index -> name.apply(items.get(index))
                        .toLowerCase(Locale.ROOT)
                        .contains(text.strip().toLowerCase(Locale.ROOT)))
                .boxed()
                .toList();
        list.setInput(matches);
        list.setSelection(new StructuredSelection(matches.stream().limit(1).toList()));
    }
}
