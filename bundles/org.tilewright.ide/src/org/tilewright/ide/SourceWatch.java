package org.tilewright.ide;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.tilewright.format.ImportLog;
import org.tilewright.model.values.ProblemException;
import org.tilewright.ui.Imports;
import org.tilewright.ui.Jobs;
import org.tilewright.ui.Saving;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;

/**
 * Offers to import a file again when it has changed. Sources may lie anywhere, so coming back to the window checks too.
 */
final class SourceWatch {
    private final Studio studio;
    /** What was last offered, with the times of the files, so that declining it holds until they change again. */
    private Map<Path, Long> offered = Map.of();

    private boolean busy;
    private boolean again;

    private SourceWatch(Studio studio) {
        this.studio = studio;
    }

    static void install(Studio studio, Shell window) {
        SourceWatch watch = new SourceWatch(studio);
        studio.listen(topic -> watch.busy &= topic != Topic.PROJECT);
        studio.follow(window, watch::check, Topic.FILES);
        window.addListener(SWT.Activate, event -> watch.check());
    }

    private void check() {
        again = busy;
        if (busy || studio.project().isEmpty()) {
            return;
        }
        busy = true;
        Path folder = studio.project().orElseThrow().files().folder();
        Jobs.start(studio, "Checking imported files", true, monitor -> {
            Map<Path, Long> changed = changedIn(folder);
            return () -> {
                // One question at a time: after a merge, git has changed the scenes too. Closing a dialog checks again.
                if (studio.shell().getParent() == null) {
                    offer(changed);
                }
                busy = false;
                if (again) {
                    check();
                }
            };
        });
    }

    /** A log that cannot be read is reported by the next import. */
    private static Map<Path, Long> changedIn(Path folder) {
        try {
            return ImportLog.read(folder).changedSources().stream()
                    .collect(
                            Collectors.toMap(file -> file, file -> file.toFile().lastModified()));
        } catch (ProblemException damaged) {
            return Map.of();
        }
    }

    private void offer(Map<Path, Long> changed) {
        if (changed.isEmpty() || changed.equals(offered)) {
            offered = changed;
            return;
        }
        offered = changed;
        List<Path> sources = changed.keySet().stream().sorted().toList();
        String question = "These have changed since they were imported:\n\n"
                + Saving.listing(sources.stream()
                        .map(file -> String.valueOf(file.getFileName()))
                        .toList()) + "\n\nImporting again brings their changes in, and keeps yours.";
        if (studio.messages().ask("Import Again", question, "&Import Again", "Not Now") == 0) {
            Imports.start(studio, sources, scenes -> {});
        }
    }
}
