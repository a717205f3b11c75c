package org.tilewright.ide;

import java.util.List;
import java.util.Optional;
import org.eclipse.swt.widgets.Shell;
import org.tilewright.editing.SceneSession;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.tree.Nodes;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;

/**
 * The Inspector and Tiles share the window's side. This brings the Inspector forward when it has something new to show.
 */
final class SideTabs {
    static final String INSPECTOR = "org.tilewright.inspector";
    static final String TILES = "org.tilewright.tiles";

    private static final int PREPARE_MILLIS = 1500;

    private final Studio studio;
    private List<Node> selected = List.of();
    private boolean painting;
    private boolean conflicts;

    private SideTabs(Studio studio) {
        this.studio = studio;
    }

    static void install(Studio studio, Shell window) {
        studio.follow(
                window,
                new SideTabs(studio)::update,
                Topic.SCENE,
                Topic.SELECTION,
                Topic.TOOLS,
                Topic.MODEL,
                Topic.FILES);
        // Otherwise the first click on a node would wait for the Inspector to be made.
        window.getDisplay().timerExec(PREPARE_MILLIS, () -> {
            if (!window.isDisposed()) {
                Optional.ofNullable(studio.page())
                        .map(page -> page.findViewReference(INSPECTOR))
                        .ifPresent(view -> view.getView(true));
            }
        });
    }

    private void update() {
        Optional<SceneSession> session = studio.session();
        List<Node> nodes = session.map(open -> List.copyOf(open.selection())).orElse(List.of());
        boolean tileTool =
                session.filter(open -> open.isOn(SceneSession.Switch.TILE_TOOL)).isPresent();
        boolean unsettled = studio.project().stream()
                .flatMap(project -> project.files().loaded().stream())
                .anyMatch(file -> !file.document().getConflicts().isEmpty());
        // A layer is as likely to be chosen for painting, so there the user's tab stays.
        boolean chosen = !nodes.equals(selected)
                && nodes.stream()
                        .anyMatch(node -> Nodes.component(node, Tilemap.class).isEmpty());
        if (chosen || painting && !tileTool && !nodes.isEmpty() || unsettled && !conflicts) {
            bringForward(INSPECTOR);
        } else if (tileTool && !painting && !unsettled) {
            bringForward(TILES);
        }
        selected = nodes;
        painting = tileTool;
        conflicts = unsettled;
    }

    /** A view that the user has closed stays closed. */
    private void bringForward(String id) {
        if (studio.page().findViewReference(id) != null) {
            studio.showView(id);
        }
    }
}
