package org.tilewright.ui;

import java.nio.file.Path;
import java.util.List;
import org.tilewright.format.Import;
import org.tilewright.format.ImportLog;
import org.tilewright.model.values.AssetPath;
import org.tilewright.ui.form.Words;

/** Tells the user what an import did. */
final class ImportReport {
    private ImportReport() {}

    static void show(Studio studio, List<Path> sources, Import.Outcome outcome) {
        List<AssetPath> changed = outcome.written().stream()
                .filter(path -> !ImportLog.holds(path))
                .toList();
        changed.forEach(path -> studio.messages().log("    Wrote " + path));
        outcome.collidable().forEach((scene, layers) -> {
            if (changed.contains(scene)) {
                studio.messages().log("    Collidable in " + scene.fileName() + ": " + String.join(", ", layers));
            }
        });
        String what = sources.size() == 1
                ? String.valueOf(sources.getFirst().getFileName())
                : Words.count(sources.size(), "file");
        String result = switch (changed.size()) {
            case 0 -> "nothing changed";
            case 1 -> "changed " + changed.getFirst().fileName();
            default -> "wrote " + Words.count(changed.size(), "file");
        };
        String notes = outcome.notes().isEmpty()
                ? ""
                : ", with " + Words.count(outcome.notes().size(), "note") + " in the Console";
        studio.messages()
                .report(
                        "Imported " + what + ": " + result + notes,
                        outcome.notes().stream().map(studio.messages()::describe));
    }
}
