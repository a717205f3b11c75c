package org.tilewright.ui.scene.commands;

import java.util.List;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Display;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.nodes.NodeCopies;
import org.tilewright.editing.nodes.NodeEdits;
import org.tilewright.editing.paint.CellSet;
import org.tilewright.editing.paint.TilePainter;
import org.tilewright.model.Node;
import org.tilewright.model.values.ProblemException;
import org.tilewright.ui.Studio;
import org.tilewright.ui.commands.Act;
import org.tilewright.ui.commands.ActHandler;
import org.tilewright.ui.commands.KeyScope;
import org.tilewright.ui.scene.HierarchyView;

/** Cut, copy, paste, delete and select all: of cells in the tile tool, and else, or in the Hierarchy, of nodes. */
public final class ClipboardCommands extends ActHandler {
    @Override
    protected Act act(String name, Studio studio) {
        return studio.session()
                .map(session -> session.isOn(SceneSession.Switch.TILE_TOOL)
                                && !(studio.page().getActivePart() instanceof HierarchyView)
                        ? onCells(name, session)
                        : onNodes(name, session))
                .orElse(Act.NONE);
    }

    private static Act onCells(String name, SceneSession session) {
        TilePainter painter = session.painter();
        boolean selected = !painter.selection().isEmpty();
        return switch (name) {
            case "copy" -> Act.of(painter.edits()::copy).when(selected);
            case "cut" -> Act.of(painter.edits()::cut).when(selected);
            case "delete" -> Act.of(painter.edits()::eraseSelection).when(selected);
            case "paste" -> Act.of(() -> pasteCells(session));
            default ->
                Act.of(() -> {
                    painter.edits().selectAll();
                    session.announce(SceneSession.Change.TOOLS);
                });
        };
    }

    private static void pasteCells(SceneSession session) {
        if (session.project().paintBox().clipboard().isEmpty()) {
            session.say("Nothing has been copied yet.");
            return;
        }
        session.set(SceneSession.Switch.TILE_TOOL, true);
        session.painter().select(new CellSet(), false);
        session.project().paintBox().paste(KeyScope.isBrushAndStamp());
    }

    private static Act onNodes(String name, SceneSession session) {
        NodeEdits edits = new NodeEdits(session);
        List<Node> nodes = session.selection();
        return switch (name) {
            case "copy" -> Act.of(() -> copy(nodes)).when(!nodes.isEmpty());
            case "cut" ->
                Act.of(() -> {
                            copy(nodes);
                            edits.delete(nodes);
                        })
                        .when(!nodes.isEmpty());
            case "delete" -> Act.of(() -> edits.delete(nodes)).when(!nodes.isEmpty());
            case "paste" -> Act.of(() -> pasteNodes(session));
            default -> Act.of(() -> session.select(session.scene().getRoot().getChildren()));
        };
    }

    private static void copy(List<Node> nodes) throws ProblemException {
        String text = NodeCopies.toText(nodes);
        Clipboard clipboard = new Clipboard(Display.getCurrent());
        clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
        clipboard.dispose();
    }

    private static void pasteNodes(SceneSession session) throws ProblemException {
        Clipboard clipboard = new Clipboard(Display.getCurrent());
        Object contents = clipboard.getContents(TextTransfer.getInstance());
        clipboard.dispose();
        if (contents instanceof String text && NodeCopies.isNodes(text)) {
            new NodeEdits(session).paste(text);
        } else {
            pasteCells(session);
        }
    }
}
