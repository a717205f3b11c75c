package org.tilewright.ui.scene.commands;

import java.util.List;
import java.util.function.IntFunction;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.paint.Brush;
import org.tilewright.editing.paint.CellSet;
import org.tilewright.editing.paint.PaintBox;
import org.tilewright.editing.paint.PaintTools;
import org.tilewright.editing.paint.TileTool;
import org.tilewright.model.cells.Orientation;
import org.tilewright.ui.Studio;
import org.tilewright.ui.commands.Act;
import org.tilewright.ui.commands.ActHandler;

/** Choosing a tool, and changing the brush. */
public final class ToolCommands extends ActHandler {
    @Override
    protected Act act(String name, Studio studio) {
        return studio.session().map(session -> act(name, studio, session)).orElse(Act.NONE);
    }

    private static Act act(String name, Studio studio, SceneSession session) {
        PaintBox box = session.project().paintBox();
        Brush brush = box.brush();
        boolean painting = session.isOn(SceneSession.Switch.TILE_TOOL);
        return switch (name) {
            case "selectTool" ->
                Act.of(() -> session.set(SceneSession.Switch.TILE_TOOL, false)).checked(!painting);
            case "tileTool" -> Act.of(() -> startPainting(studio, session)).checked(painting);
            case "turnLeft" -> orient(session, "Turn", circle -> Orientation.UPRIGHT.turned(-1, circle));
            case "turnRight" -> orient(session, "Turn", circle -> Orientation.UPRIGHT.turned(1, circle));
            case "mirrorX" -> orient(session, "Mirror", Orientation.UPRIGHT::mirroredX);
            case "mirrorY" -> orient(session, "Mirror", Orientation.UPRIGHT::mirroredY);
            case "smallerBrush" ->
                Act.of(() -> box.changeBrush(old -> old.withSize(old.size() - 1)))
                        .when(brush.size() > 1);
            case "largerBrush" ->
                Act.of(() -> box.changeBrush(old -> old.withSize(old.size() + 1)))
                        .when(brush.size() < Brush.MAX_SIZE);
            case "roundBrush" ->
                Act.of(() -> box.changeBrush(old -> old.withRound(!old.round())))
                        .checked(brush.round());
            case "randomBrush" ->
                Act.of(() -> box.changeBrush(old -> old.withRandom(!old.random())))
                        .checked(brush.random());
            case "cancel" -> Act.of(() -> cancel(session));
            default -> {
                TileTool tool = PaintTools.withId(name).orElseThrow();
                yield Act.of(() -> takeUp(tool, studio, session)).checked(painting && box.tool() == tool);
            }
        };
    }

    static void takeUp(TileTool tool, Studio studio, SceneSession session) {
        session.project().paintBox().setTool(tool);
        startPainting(studio, session);
    }

    private static void startPainting(Studio studio, SceneSession session) {
        session.set(SceneSession.Switch.TILE_TOOL, true);
        studio.showView("org.tilewright.tiles");
    }

    private static Act orient(SceneSession session, String label, IntFunction<Orientation> change) {
        return Act.of(() -> session.painter().edits().orient(label, change))
                .when(session.isOn(SceneSession.Switch.TILE_TOOL));
    }

    /** Lets go of one thing: the drag, else the ghost, else the selection. */
    private static void cancel(SceneSession session) {
        if (session.painter().isPressed() || session.nodeTool().isPressed()) {
            session.painter().cancel();
            session.nodeTool().cancel();
        } else if (session.project().paintBox().hasGhost()) {
            session.project().paintBox().endGhost();
        } else if (session.isOn(SceneSession.Switch.TILE_TOOL)) {
            session.painter().select(new CellSet(), false);
        } else {
            session.select(List.of());
        }
        session.announce(SceneSession.Change.TOOLS);
    }
}
