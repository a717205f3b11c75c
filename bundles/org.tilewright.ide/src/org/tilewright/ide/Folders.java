package org.tilewright.ide;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Shell;

/** The folders that the launcher names, and those that the user chooses. */
final class Folders {
    private Folders() {}

    /** All per-user state. */
    static Path home() {
        return Path.of(System.getProperty("tilewright.home"));
    }

    static Path install() {
        return Path.of(System.getProperty("tilewright.install"));
    }

    /** Where new projects go, unless the user chooses. It may not exist yet. */
    static Path projects() {
        return Path.of(System.getProperty("user.home"), "Tilewright");
    }

    /** It always starts in a folder, since GTK's list of recent ones takes no typed path. */
    static Optional<Path> ask(Shell shell, String title, Path near) {
        DirectoryDialog dialog = new DirectoryDialog(shell);
        dialog.setText(title);
        dialog.setFilterPath(Files.isDirectory(near) ? near.normalize().toString() : System.getProperty("user.home"));
        return Optional.ofNullable(dialog.open()).map(Path::of);
    }
}
