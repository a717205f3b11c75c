package org.tilewright.ui.play;

import java.util.Optional;
import org.joml.Vector2dc;
import org.tilewright.model.Project;
import org.tilewright.model.values.AssetPath;
import org.tilewright.runtime.lua.Debugger;
import org.tilewright.ui.Studio;
import org.tilewright.ui.commands.Act;
import org.tilewright.ui.commands.ActHandler;

/** Starting, pausing and stopping the game. */
public final class PlayCommands extends ActHandler {
    @Override
    protected Act act(String name, Studio studio) {
        Play play = Play.get();
        Optional<AssetPath> start =
                studio.project().flatMap(project -> project.assets().settings()).map(Project::getStartScene);
        return switch (name) {
            case "play" ->
                play.debugging().isStopped()
                        ? Act.of(() -> play.debugging().resume(Debugger.Step.RUN))
                                .labelled("Continue")
                        : starting(studio, studio.editors().lastScene().or(() -> start), Optional.empty())
                                .labelled("Play Scene");
            case "playGame" -> starting(studio, start, Optional.empty());
            case "playHere" ->
                studio.scene()
                        .map(front -> Act.of(() -> play.start(
                                front.session().project(),
                                front.session().resource().path(),
                                Optional.of(front.pointer()))))
                        .orElse(Act.NONE);
            case "pause" ->
                Act.of(() -> play.setPaused(!play.isPaused()))
                        .when(play.isRunning())
                        .checked(play.isPaused());
            case "stepFrame" -> Act.of(play::stepFrame).when(play.isRunning());
            case "stop" -> Act.of(play::stop).when(play.isRunning());
            case "showColliders" ->
                Act.of(() -> play.setOutlining(!play.isOutlining())).checked(play.isOutlining());
            default -> Act.NONE;
        };
    }

    private static Act starting(Studio studio, Optional<AssetPath> scene, Optional<Vector2dc> place) {
        return Act.of(() -> Play.get().start(studio.project().orElseThrow(), scene.orElseThrow(), place))
                .when(scene.isPresent());
    }
}
