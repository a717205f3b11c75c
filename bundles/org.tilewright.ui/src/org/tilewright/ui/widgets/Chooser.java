package org.tilewright.ui.widgets;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Shell;
import org.tilewright.format.ImportLog;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FileNames;
import org.tilewright.ui.Imports;
import org.tilewright.ui.Studio;

/** Dialogs that choose one thing from a list, which typing narrows. */
public final class Chooser {
    /** The extensions of the files that a material can show. */
    public static final List<String> IMAGES = extensionsOf(ModelPackage.Literals.MATERIAL__TEXTURE);

    private Chooser() {}

    /** The extensions that an attribute's path may have, or none if it may have any. */
    public static List<String> extensionsOf(EAttribute attribute) {
        String listed = EcoreUtil.getAnnotation(attribute, "asset", "extensions");
        return listed == null ? List.of() : List.of(listed.split(" "));
    }

    public static Optional<AssetPath> image(Shell shell, ProjectFiles files) {
        return asset(shell, "Choose an Image", files, IMAGES);
    }

    public static <T> Optional<T> choose(
            Shell shell, String title, List<T> items, Function<T, String> name, Function<T, Image> icon) {
        return new ListDialog<>(shell, title, items, name, list -> icon).ask();
    }

    /** Chooses among the project's files that have one of some extensions, or among all if none is given. */
    public static Optional<AssetPath> asset(Shell shell, String title, ProjectFiles files, List<String> extensions) {
        List<AssetPath> paths =
                files.list(name -> extensions.isEmpty() || extensions.contains(FileNames.extension(name))).stream()
                        .filter(path -> !ImportLog.holds(path))
                        .toList();
        ListDialog<AssetPath> dialog = new ListDialog<>(shell, title, paths, AssetPath::path, list -> {
            Thumbnails thumbnails = new Thumbnails(list.getControl(), file -> list.refresh());
            return path -> thumbnails.of(files.fileOf(path));
        });
        List<String> outside = extensions.stream().filter(Imports::canBringIn).toList();
        if (!outside.isEmpty()) {
            dialog.offerBrowsing(() -> Imports.browse(Studio.get(), outside));
        }
        return dialog.ask();
    }
}
