package org.tilewright.ui.scene;

import java.util.List;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.merge.Difference;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Row;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Tool;
import org.tilewright.ui.form.Words;
import org.tilewright.ui.scene.canvas.Review;
import org.tilewright.ui.scene.canvas.ScenePanel;

/** The Inspector's rows while a scene is compared with one of its earlier versions. */
record ComparisonRows(Studio studio, ScenePanel panel) {
    private static final int MOST_LISTED = 30;

    void addTo(Rows rows) {
        panel.review().comparison().ifPresent(with -> addTo(rows, panel.review(), with));
    }

    private void addTo(Rows rows, Review review, Review.Comparison with) {
        SceneSession session = panel.session();
        List<Difference> differences = review.differences();
        rows.heading(Words.count(differences.size(), "Change"))
                .add(new Row.Choice(
                        "Since",
                        with.versions().stream()
                                .map(version -> Words.time(version.time()))
                                .toList(),
                        with.chosen(),
                        index -> studio.attempt(() -> review.compare(with.versions(), index))))
                .add(new Row.Switch("Show that version", review.isShowingEarlier(), review::showEarlier))
                .buttons(
                        new Tool("", "Restore That Version", () -> {
                            session.project().restore(session.resource(), with.earlier());
                            review.stopComparing();
                        }),
                        new Tool("", "Stop Comparing", review::stopComparing));
        for (Difference each : differences.subList(0, Math.min(MOST_LISTED, differences.size()))) {
            rows.note(each.toString());
            each.after()
                    .or(each::before)
                    .ifPresent(node -> rows.buttons(new Tool(
                            "",
                            "Show",
                            () -> panel.moveCamera(camera -> camera.frame(Difference.areaOf(
                                            node,
                                            each.cells(),
                                            session.project().assets())
                                    .grown(2))))));
        }
        if (differences.size() > MOST_LISTED) {
            rows.note("The other " + (differences.size() - MOST_LISTED) + " are marked on the map.");
        }
    }
}
