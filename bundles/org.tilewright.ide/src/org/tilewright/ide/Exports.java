package org.tilewright.ide;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.tilewright.editing.SceneSession;
import org.tilewright.format.Export;
import org.tilewright.format.Exporters;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;
import org.tilewright.ui.Jobs;
import org.tilewright.ui.Studio;
import org.tilewright.ui.widgets.Chooser;
import org.tilewright.ui.widgets.Icons;

/** Writes the scene in front in another program's format, saved or not. */
final class Exports {
    private Exports() {}

    static void start(Studio studio, SceneSession session) {
        AssetPath scene = session.resource().path();
        Optional<Exporters.Entry> format = Chooser.choose(
                studio.shell(),
                "Export As",
                Exporters.all(),
                each -> each.name() + " (." + each.extension() + ")",
                each -> Icons.get("export"));
        format.flatMap(chosen -> askTarget(studio, scene.stem(), chosen.extension()))
                .ifPresent(target -> {
                    Export export = Export.of(session.project().files(), scene);
                    Jobs.start(studio, "Exporting", false, monitor -> {
                        List<Problem> notes = export.run(format.get(), target, monitor);
                        return () -> studio.messages()
                                .report("Exported " + target, notes.stream().map(studio.messages()::describe));
                    });
                });
    }

    private static Optional<Path> askTarget(Studio studio, String stem, String extension) {
        FileDialog dialog = new FileDialog(studio.shell(), SWT.SAVE);
        dialog.setText("Export");
        dialog.setOverwrite(true);
        dialog.setFileName(stem + "." + extension);
        return Optional.ofNullable(dialog.open()).map(Path::of);
    }
}
