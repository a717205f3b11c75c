package org.tilewright.ui.scene.canvas;

import java.util.List;
import java.util.Optional;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.merge.Diff;
import org.tilewright.editing.merge.Difference;
import org.tilewright.editing.merge.Dispute;
import org.tilewright.editing.recovery.LocalHistory;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.values.ProblemException;

/** What a scene editor points out on its map: unsettled conflicts, and the changes since an earlier version. */
public final class Review {
    private final SceneSession session;
    private Optional<List<Dispute>> disputes = Optional.empty();
    private Optional<List<Difference>> differences = Optional.empty();
    private Optional<Comparison> comparison = Optional.empty();
    private boolean showingEarlier;

    /** One of the scene's versions, as it was read. */
    public record Comparison(List<LocalHistory.Version> versions, int chosen, Scene earlier) {}

    Review(SceneSession session) {
        this.session = session;
        session.listen(change -> {
            if (change == SceneSession.Change.MODEL) {
                disputes = Optional.empty();
            }
            if (change == SceneSession.Change.MODEL || change == SceneSession.Change.CELLS) {
                differences = Optional.empty();
                // Otherwise the user could not see what they have just done.
                showingEarlier = false;
            }
        });
    }

    public List<Dispute> disputes() {
        disputes = disputes.or(() -> Optional.of(Dispute.in(session.scene())));
        return disputes.orElseThrow();
    }

    public Optional<Comparison> comparison() {
        return comparison;
    }

    public List<Difference> differences() {
        differences = differences.or(() -> comparison.map(with -> Diff.between(with.earlier(), session.scene())));
        return differences.orElse(List.of());
    }

    public void compare(List<LocalHistory.Version> versions, int chosen) throws ProblemException {
        Scene earlier = (Scene) versions.get(chosen).read();
        OpenProject project = session.project();
        project.assets()
                .expandInstances(project.files().detached(session.resource().path(), earlier));
        Diff.shareCells(earlier, session.scene());
        setComparison(Optional.of(new Comparison(versions, chosen, earlier)));
    }

    public void stopComparing() {
        showingEarlier = false;
        setComparison(Optional.empty());
    }

    private void setComparison(Optional<Comparison> value) {
        comparison = value;
        differences = Optional.empty();
        session.announce(SceneSession.Change.TOOLS);
    }

    public boolean isShowingEarlier() {
        return showingEarlier;
    }

    public void showEarlier(boolean earlier) {
        showingEarlier = earlier;
        session.announce(SceneSession.Change.TOOLS);
    }

    /** The tree for the editor to draw. */
    Node shownRoot() {
        return comparison
                .filter(with -> showingEarlier)
                .map(Comparison::earlier)
                .orElseGet(session::scene)
                .getRoot();
    }
}
