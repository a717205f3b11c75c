package org.tilewright.ui;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.ide.IGotoMarker;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.check.Finding;
import org.tilewright.editing.paint.CellSet;
import org.tilewright.model.Node;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.TerrainRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;
import org.tilewright.ui.form.Tool;

/** Takes the user to a node or to cells. It also lets a double click on a problem do so, in any of our editors. */
public final class Spots implements IAdapterFactory {
    // A marker's attributes, as a finding has them.
    static final String PART = "part";
    static final String COLUMN = "column";
    static final String ROW = "row";

    /** Selects a node of the scene in front, and any cells of its layer, and frames them. */
    public static void show(Studio studio, Node node, CellSet cells) {
        studio.session().ifPresent(session -> {
            session.select(List.of(node));
            session.painter().select(cells, false);
            session.set(SceneSession.Switch.TILE_TOOL, !cells.isEmpty());
            session.announce(SceneSession.Change.TOOLS);
            studio.attempt(Tool.command("", "Frame Selection", "frameSelection").work());
        });
    }

    @Override
    @NonNullByDefault({})
    public <T> T getAdapter(Object editor, Class<T> type) {
        // An editor that has just opened has no size to frame anything in yet.
        IGotoMarker target =
                marker -> Display.getCurrent().asyncExec(() -> goTo(((ProjectEditor) editor).path(), marker));
        return type.cast(target);
    }

    @Override
    @NonNullByDefault({})
    public Class<?>[] getAdapterList() {
        return new Class<?>[] {IGotoMarker.class};
    }

    private static void goTo(AssetPath path, IMarker marker) {
        Studio studio = Studio.get();
        String part = marker.getAttribute(PART, "");
        CellSet cells = new CellSet();
        if (marker.getAttribute(COLUMN, Integer.MIN_VALUE) != Integer.MIN_VALUE) {
            cells.add(new CellPoint(marker.getAttribute(COLUMN, 0), marker.getAttribute(ROW, 0)));
        }
        studio.session()
                .filter(session -> session.resource().path().equals(path))
                .flatMap(session -> Nodes.subtree(session.scene().getRoot()).stream()
                        .filter(node -> node.getId().equals(part))
                        .findFirst())
                .ifPresent(node -> show(studio, node, cells));
        studio.project()
                .filter(project -> FileKind.ofName(path.fileName()).equals(Optional.of(FileKind.TILESET))
                        && project.assets().terrains(path).byId(part).isPresent())
                .ifPresent(project -> project.paintBox().chooseTerrain(new TerrainRef(path, part)));
    }

    /** What a marker holds of a finding in the file at a path. */
    static Map<String, Object> attributesOf(Finding finding, String path) {
        Problem problem = finding.problem();
        Map<String, Object> attributes = new HashMap<>();
        attributes.put(
                IMarker.SEVERITY,
                finding.severity() == Finding.Severity.ERROR ? IMarker.SEVERITY_ERROR : IMarker.SEVERITY_WARNING);
        // The workspace refuses a longer text, which a long name could make.
        attributes.put(IMarker.MESSAGE, "%.4000s".formatted(path + ": " + problem.message()));
        attributes.put(PART, "%.4000s".formatted(finding.part()));
        finding.cell()
                .ifPresent(cell -> attributes.putAll(Map.of(
                        COLUMN, cell.x(), ROW, cell.y(), IMarker.LOCATION, "cell " + cell.x() + ", " + cell.y())));
        if (problem.line() > 0) {
            attributes.put(IMarker.LINE_NUMBER, problem.line());
            if (finding.part().isEmpty() && FileKind.ofName(path).isPresent()) {
                // Such a file does not open in its own editor.
                attributes.put(IDE.EDITOR_ID_ATTR, TextEditors.PLAIN);
            }
        }
        return attributes;
    }
}
