package org.tilewright.ui.scene.commands;

import java.util.List;
import java.util.Optional;
import org.tilewright.editing.merge.Diff;
import org.tilewright.editing.merge.Difference;
import org.tilewright.editing.recovery.LocalHistory;
import org.tilewright.model.Document;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.values.ProblemException;
import org.tilewright.ui.Saving;
import org.tilewright.ui.Studio;
import org.tilewright.ui.commands.Act;
import org.tilewright.ui.commands.ActHandler;
import org.tilewright.ui.form.Words;
import org.tilewright.ui.scene.canvas.Review;
import org.tilewright.ui.scene.canvas.ScenePanel;
import org.tilewright.ui.widgets.Chooser;
import org.tilewright.ui.widgets.Icons;

/** Compare with Local History: on the map for a scene, and in words for a tileset or the settings. */
public final class HistoryCommands extends ActHandler {
    @Override
    protected Act act(String name, Studio studio) {
        return studio.editors()
                .frontDocument()
                .map(file -> Act.of(() -> compare(studio, file)))
                .orElse(Act.NONE);
    }

    private static void compare(Studio studio, DocumentResource file) throws ProblemException {
        List<LocalHistory.Version> versions = studio.safekeeping().history().versionsOf(file.path());
        if (versions.isEmpty()) {
            studio.messages()
                    .ask(
                            "Local History",
                            file.path().fileName()
                                    + " has no earlier versions. They are kept from its first edit on this computer.",
                            "OK");
        } else if (studio.scene().isPresent()) {
            Review review = ((ScenePanel) studio.scene().orElseThrow()).review();
            review.compare(versions, 0);
            if (review.differences().isEmpty() && versions.size() > 1) {
                review.compare(versions, 1);
            }
            studio.showView("org.tilewright.inspector");
        } else {
            Optional<LocalHistory.Version> chosen = Chooser.choose(
                    studio.shell(),
                    "Local History",
                    versions,
                    each -> Words.time(each.time()),
                    each -> Icons.get("history"));
            if (chosen.isPresent()) {
                compareInWords(studio, file, chosen.get());
            }
        }
    }

    private static void compareInWords(Studio studio, DocumentResource file, LocalHistory.Version version)
            throws ProblemException {
        Document old = version.read();
        List<String> lines = Diff.between(old, file.document()).stream()
                .map(Difference::toString)
                .toList();
        String text = "Since " + Words.time(version.time()) + ":\n\n"
                + (lines.isEmpty() ? "Nothing has changed." : Saving.listing(lines));
        if (studio.messages().ask("Local History", text, "&Close", "&Restore That Version") == 1) {
            studio.project().orElseThrow().restore(file, old);
        }
    }
}
