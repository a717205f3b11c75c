package org.tilewright.ui.widgets;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FileNames;

/** Dialogs that choose one thing from a list, which typing narrows. */
public final class Chooser {
    /** The extensions of the files that a material can show. */
public static final List<String> IMAGES = List.of(EcoreUtil.getAnnotation(ModelPackage.Literals.MATERIAL__TEXTURE, "asset", "extensions").split(" "));

private Chooser() {}

public static Optional<AssetPath> image(Shell shell, ProjectFiles files) { return asset(shell, "Choose an Image", files, IMAGES); }

    public static <T> Optional<T> choose(Shell shell, String title, List<T> items, Function<T, String> name, Function<T, Image> icon) {
        return open(shell, title, items, name, list -> icon);
    }

    /** Chooses among the project's files that have one of some extensions, or among all if none is given. */
    public static Optional<AssetPath> asset(Shell shell, String title, ProjectFiles files, List<String> extensions) {
        List<AssetPath> paths = files.list(name -> extensions.isEmpty() || extensions.contains(FileNames.extension(name)));
        return open(shell, title, paths, AssetPath::path, list -> {
            Thumbnails thumbnails = new Thumbnails(list.getControl(), file -> list.refresh());
            return path -> thumbnails.of(files.fileOf(path));
        });
    }

    private static <T> Optional<T> open(Shell shell, String title, List<T> items, Function<T, String> name, Function<TableViewer, Function<T, Image>> icons) {
        ListDialog<T> dialog = new ListDialog<>(shell, title, items, name, icons);
        return dialog.open() == Window.OK ? dialog.chosen : Optional.empty();
    }

    private static final class ListDialog<T> extends org.eclipse.jface.dialogs.Dialog {
        private final String title;
        private final List<T> items;
        private final Function<T, String> name;
        private final Function<TableViewer, Function<T, Image>> icons;
        private Optional<T> chosen = Optional.empty();

        ListDialog(Shell shell, String title, List<T> items, Function<T, String> name, Function<TableViewer, Function<T, Image>> icons) {
            super(shell);
            this.title = title;
            this.items = items;
            this.name = name;
            this.icons = icons;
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
            GridDataFactory.fillDefaults().grab(true, true).hint(380, 340).applyTo(list.getControl());
            Function<T, Image> icon = icons.apply(list);
            list.setContentProvider(ArrayContentProvider.getInstance());
            list.setLabelProvider(LabelProvider.createTextImageProvider(
                    index -> name.apply(items.get((Integer) index)), index -> icon.apply(items.get((Integer) index))));
            list.addSelectionChangedListener(event -> chosen = Optional.ofNullable((Integer) event.getStructuredSelection().getFirstElement()).map(items::get));
            list.addDoubleClickListener(event -> okPressed());
            filter.addListener(SWT.Modify, event -> narrow(list, filter.getText()));
            filter.addListener(SWT.KeyDown, event -> {
                if (event.keyCode == SWT.ARROW_DOWN) {
                    list.getControl().setFocus();
                    event.doit = false;
                }
            });
            narrow(list, "");
            return area;
        }

        private void narrow(TableViewer list, String text) {
            List<Integer> matches = IntStream.range(0, items.size())
                    .filter(index -> name.apply(items.get(index)).toLowerCase(Locale.ROOT).contains(text.strip().toLowerCase(Locale.ROOT)))
                    .boxed()
                    .toList();
            list.setInput(matches);
            list.setSelection(new StructuredSelection(matches.stream().limit(1).toList()));
        }
    }
}
