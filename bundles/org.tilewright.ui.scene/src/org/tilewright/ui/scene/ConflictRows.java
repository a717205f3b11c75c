package org.tilewright.ui.scene;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.merge.Conflicts;
import org.tilewright.editing.paint.CellSet;
import org.tilewright.model.Conflict;
import org.tilewright.model.Node;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Tool;
import org.tilewright.ui.form.Words;

/** The Inspector's rows for what a merge could not settle, in the scene and in the tilesets that are loaded. */
record ConflictRows(SceneSession session) {
    private static final int MOST_LISTED = 20;

    void addTo(Rows rows) {
        List<Conflict> all = session.project().files().loaded().stream()
                .filter(file -> file == session.resource() || file.document() instanceof Tileset)
                .flatMap(file -> file.document().getConflicts().stream())
                .toList();
        if (all.isEmpty()) {
            return;
        }
        rows.heading(Words.count(all.size(), "Conflict"));
        if (all.size() > 1) {
            rows.buttons(keep("Keep All Mine", all), take("Take All Theirs", all));
        }
        for (Conflict conflict : all.subList(0, Math.min(MOST_LISTED, all.size()))) {
            rows.note(conflict.getDescription())
                    .buttons(
                            keep("Keep Mine", List.of(conflict)),
                            take("Take Theirs", List.of(conflict)),
                            new Tool("", "Show", () -> show(conflict)));
        }
    }

    private Tool keep(String label, List<Conflict> conflicts) {
        return new Tool("", label, () -> Conflicts.keepOurs(session.project().history(), conflicts));
    }

    private Tool take(String label, List<Conflict> conflicts) {
        return new Tool("", label, () -> {
            List<Conflict> left = Conflicts.takeTheirs(session.project().history(), conflicts);
            session.say(
                    left.isEmpty()
                            ? ""
                            : "Their version no longer fits: " + left.getFirst().getDescription());
        });
    }

    /** Selects the node that a conflict is in, and its cells. */
    private void show(Conflict conflict) {
        Conflicts.subject(conflict).stream()
                .flatMap(part -> Stream.iterate(part, Objects::nonNull, EObject::eContainer))
                .filter(Node.class::isInstance)
                .findFirst()
                .ifPresent(node -> session.select(List.of((Node) node)));
        CellSet cells = new CellSet();
        Conflicts.forEachCell(conflict, (x, y) -> cells.add(new CellPoint(x, y)));
        session.painter().select(cells, false);
        session.set(SceneSession.Switch.TILE_TOOL, !cells.isEmpty());
        session.announce(SceneSession.Change.TOOLS);
        Studio.get()
                .attempt(Tool.command("", "Frame Selection", "frameSelection").work());
    }
}
