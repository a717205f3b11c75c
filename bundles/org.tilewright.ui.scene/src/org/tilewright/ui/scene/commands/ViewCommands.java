package org.tilewright.ui.scene.commands;

import org.tilewright.assets.Assets;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.nodes.Handles;
import org.tilewright.editing.paint.CellSet;
import org.tilewright.model.grid.Box;
import org.tilewright.ui.Studio;
import org.tilewright.ui.commands.Act;
import org.tilewright.ui.commands.ActHandler;
import org.tilewright.ui.scene.canvas.ScenePanel;
import org.tilewright.ui.widgets.Zoom;

/** Zooming, framing and the editor's switches. */
public final class ViewCommands extends ActHandler {
    @Override
    protected Act act(String name, Studio studio) {
        return studio.scene().map(front -> act(name, (ScenePanel) front)).orElse(Act.NONE);
    }

    private static Act act(String name, ScenePanel panel) {
        return switch (name) {
            case "zoomIn" -> Act.of(() -> panel.moveCamera(camera -> camera.setZoom(Zoom.next(camera.zoom(), true))));
            case "zoomOut" -> Act.of(() -> panel.moveCamera(camera -> camera.setZoom(Zoom.next(camera.zoom(), false))));
            case "actualSize" -> Act.of(() -> panel.moveCamera(camera -> camera.setZoom(1)));
            case "frameSelection" -> Act.of(() -> panel.moveCamera(camera -> camera.frame(selectionBox(panel))));
            case "grid" -> toggle(panel, SceneSession.Switch.GRID);
            case "collision" -> toggle(panel, SceneSession.Switch.COLLISION);
            case "snap" -> toggle(panel, SceneSession.Switch.SNAP);
            case "animate" -> toggle(panel, SceneSession.Switch.ANIMATE);
            case "dimLayers" -> toggle(panel, SceneSession.Switch.DIM_OTHER_LAYERS);
            default -> Act.NONE;
        };
    }

    private static Act toggle(ScenePanel panel, SceneSession.Switch which) {
        return Act.of(() -> panel.session().toggle(which))
                .checked(panel.session().isOn(which));
    }

    /** The selected cells, else the selected nodes, else everything. */
    private static Box selectionBox(ScenePanel panel) {
        SceneSession session = panel.session();
        Assets assets = session.project().assets();
        CellSet cells = session.painter().selection();
        return session.activeLayer()
                .filter(layer -> session.isOn(SceneSession.Switch.TILE_TOOL) && !cells.isEmpty())
                .map(assets::space)
                .map(space -> space.geometry().boxAround(cells.bounds()).transformed(space.gridToWorld()))
                .or(() -> session.selection().stream()
                        .map(node -> Handles.worldBox(node, assets))
                        .reduce(Box::union))
                .orElseGet(panel::extent);
    }
}
