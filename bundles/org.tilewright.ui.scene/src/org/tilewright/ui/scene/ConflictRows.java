package org.tilewright.ui.scene;

import java.util.ArrayList;
import java.util.List;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.merge.Dispute;
import org.tilewright.model.Scene;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.ui.Spots;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Row;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Tool;
import org.tilewright.ui.form.Words;
import org.tilewright.ui.scene.canvas.ScenePanel;

/** The Inspector's rows for what a merge could not settle, in the scene in front and the other loaded documents. */
record ConflictRows(Studio studio, OpenProject project) {
    private static final int MOST_LISTED = 20;

    /** Those of a tileset that is open on its own, or else some other row. */
    static List<Row> orElse(Studio studio, Row other) {
        return studio.project()
                .map(project -> new ConflictRows(studio, project)
                        .addTo(new Rows(project.history()))
                        .list())
                .filter(rows -> !rows.isEmpty())
                .orElse(List.of(other));
    }

    Rows addTo(Rows rows) {
        List<Dispute> all = new ArrayList<>();
        studio.scene()
                .ifPresent(front -> all.addAll(((ScenePanel) front).review().disputes()));
        project.files().loaded().stream()
                .map(DocumentResource::document)
                .filter(document -> !(document instanceof Scene))
                .forEach(document -> all.addAll(Dispute.in(document)));
        if (all.isEmpty()) {
            return rows;
        }
        rows.heading(Words.count(all.size(), "Conflict"));
        if (all.size() > 1) {
            rows.buttons(keep("Keep All Mine", all), take("Take All Theirs", all));
        }
        all.subList(0, Math.min(MOST_LISTED, all.size())).forEach(dispute -> addTo(rows, dispute));
        return rows;
    }

    private void addTo(Rows rows, Dispute dispute) {
        List<Tool> tools =
                new ArrayList<>(List.of(keep("Keep Mine", List.of(dispute)), take("Take Theirs", List.of(dispute))));
        dispute.node()
                .ifPresent(node -> tools.add(new Tool("", "Show", () -> Spots.show(studio, node, dispute.cells()))));
        String where = dispute.conflicts().getFirst().eResource() instanceof DocumentResource file
                        && !(file.document() instanceof Scene)
                ? file.path().fileName() + ", "
                : "";
        rows.note(where + dispute.description()).add(new Row.Buttons(tools));
    }

    private Tool keep(String label, List<Dispute> disputes) {
        return new Tool("", label, () -> Dispute.keepOurs(project, disputes));
    }

    private Tool take(String label, List<Dispute> disputes) {
        return new Tool("", label, () -> {
            List<Dispute> left = Dispute.takeTheirs(project, disputes);
            studio.messages()
                    .say(
                            left.isEmpty()
                                    ? ""
                                    : "Their version no longer fits: "
                                            + left.getFirst().description());
        });
    }
}
