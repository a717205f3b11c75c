package org.tilewright.ui.widgets;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.tilewright.assets.ImageFiles;
import org.tilewright.assets.Pixels;
import org.tilewright.model.values.ProblemException;

/** Small pictures of files, for one list. Images are read in the background. */
public final class Thumbnails {
    static final int SIDE = 24;

    private final Control owner;
    private final Consumer<Path> whenReady;
    private final Map<Path, Entry> entries = new HashMap<>();
    private final ExecutorService reader = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().daemon().name("Thumbnails").factory());

    private record Entry(long modified, Optional<Image> image) {}

    /** The listener hears of each file whose picture has changed. The pictures live as long as the control. */
    public Thumbnails(Control owner, Consumer<Path> whenReady) {
        this.owner = owner;
        this.whenReady = whenReady;
        owner.addListener(SWT.Dispose, event -> {
            reader.shutdownNow();
            entries.values().forEach(entry -> entry.image().ifPresent(Image::dispose));
        });
    }

    /** The file's picture, or until there is one the icon for its kind. */
    public Image of(Path file) {
        String name = String.valueOf(file.getFileName());
        if (Files.isDirectory(file)) {
            return Icons.large("folder");
        }
        Entry entry = entries.getOrDefault(file, new Entry(-1, Optional.empty()));
        long modified = file.toFile().lastModified();
        if (ImageFiles.isImage(name) && entry.modified() != modified) {
            entries.put(file, new Entry(modified, entry.image()));
            Display display = owner.getDisplay();
            reader.execute(() -> read(file).ifPresent(small -> display.asyncExec(() -> show(file, modified, small))));
        }
        return entry.image().orElseGet(() -> Icons.large(Icons.nameFor(name)));
    }

    /** Large enough for a screen at double scale. */
    private static Optional<Pixels> read(Path file) {
        try {
            Pixels art = ImageFiles.read(file);
            return Optional.of(Math.max(art.width(), art.height()) > SIDE ? Images.fitted(art, 2 * SIDE) : art);
        } catch (ProblemException unreadable) {
            return Optional.of(Pixels.placeholder(SIDE, SIDE));
        }
    }

    private void show(Path file, long modified, Pixels small) {
        if (!owner.isDisposed()) {
            Entry old = entries.put(file, new Entry(modified, Optional.of(Images.icon(small, SIDE))));
            whenReady.accept(file);
            Optional.ofNullable(old).flatMap(Entry::image).ifPresent(Image::dispose);
        }
    }
}
