package org.tilewright.ui;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.tilewright.assets.ImageFiles;
import org.tilewright.editing.OpenProject;
import org.tilewright.format.Import;
import org.tilewright.format.Importers;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;

/** Brings outside files into the open project. */
public final class Imports {
    private static final Set<String> FONTS = Set.of("ttf", "otf");

    private Imports() {}

    public static boolean isImportable(Path file) {
        return Importers.forFile(String.valueOf(file.getFileName())).isPresent();
    }

    /** Imports in the background, then hands the scenes made to the UI thread. */
    public static void start(Studio studio, List<Path> sources, Consumer<List<AssetPath>> then) {
        OpenProject project = studio.project().orElseThrow();
        studio.attempt(() -> {
            Import step = Import.into(project.files());
            Jobs.start(studio, "Importing", false, monitor -> {
                step.read(sources, monitor);
                return () -> {
                    Import.Outcome outcome = step.apply(project);
                    ImportReport.show(studio, sources, outcome);
                    studio.announce(Topic.FILES);
                    studio.announce(Topic.MODEL);
                    then.accept(outcome.scenes());
                };
            });
        });
    }

    /** Imports, and opens the last scene made, which is the world if there is one. */
    public static void startAndOpen(Studio studio, List<Path> sources) {
        start(studio, sources, scenes -> scenes.reversed().stream().limit(1).forEach(studio.editors()::open));
    }

    /** The project's path for a file. An image or a font from outside is copied in, once. */
    public static AssetPath bringIn(OpenProject project, Path file) throws ProblemException {
        Optional<AssetPath> inside = project.files().pathOf(file);
        if (inside.isPresent()) {
            return inside.get();
        }
        byte[] bytes = XmlReader.bytesOf(file);
        boolean font = FONTS.contains(FileNames.extension(file));
        if (!font) {
            ImageFiles.decode(bytes, file);
        }
        AssetPath path = AssetPath.named(font ? "fonts" : "textures", FileNames.stem(file), FileNames.extension(file))
                .firstFree(each -> Files.exists(project.files().fileOf(each))
                        && !holds(project.files().fileOf(each), bytes));
        if (!Files.exists(project.files().fileOf(path))) {
            AtomicFiles.create(project.files().fileOf(path), out -> out.write(bytes));
        }
        return path;
    }

    private static boolean holds(Path file, byte[] bytes) {
        try {
            return Arrays.equals(XmlReader.bytesOf(file), bytes);
        } catch (ProblemException unreadable) {
            return false;
        }
    }

    /** Asks for an image or a font from anywhere, and brings it in. */
    public static Optional<AssetPath> browse(Studio studio, List<String> extensions) {
        List<AssetPath> brought = new ArrayList<>();
        studio.attempt(() -> {
            for (Path file : chooseFiles(studio, SWT.SINGLE, extensions)) {
                brought.add(bringIn(studio.project().orElseThrow(), file));
            }
        });
        return brought.stream().findFirst();
    }

    /** Whether {@link #bringIn} takes files with an extension. */
    public static boolean canBringIn(String extension) {
        return FONTS.contains(extension) || ImageFiles.isImage("a." + extension);
    }

    public static List<Path> chooseFiles(Studio studio, int style, List<String> extensions) {
        FileDialog dialog = new FileDialog(studio.shell(), SWT.OPEN | style);
        dialog.setText("Import");
        dialog.setFilterExtensions(
                extensions.stream()
                        .flatMap(each -> Stream.of("*." + each, "*." + each.toUpperCase(Locale.ROOT)))
                        .collect(Collectors.joining(";")),
                "*");
        dialog.setFilterNames(String.join(", ", extensions), "All files");
        return dialog.open() == null
                ? List.of()
                : Arrays.stream(dialog.getFileNames())
                        .map(Path.of(dialog.getFilterPath())::resolve)
                        .toList();
    }
}
