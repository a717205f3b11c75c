package org.tilewright.ui.play;

import java.util.function.ObjIntConsumer;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.texteditor.ITextEditor;
import org.tilewright.runtime.lua.Debugger;
import org.tilewright.ui.Studio;
import org.tilewright.ui.commands.Act;
import org.tilewright.ui.commands.ActHandler;

/** Breakpoints and stepping. */
public final class DebugCommands extends ActHandler {
    @Override
    protected Act act(String name, Studio studio) {
        Breakpoints breakpoints = Play.get().breakpoints();
        return switch (name) {
            case "resume" -> step(Debugger.Step.RUN);
            case "stepOver" -> step(Debugger.Step.OVER);
            case "stepIn" -> step(Debugger.Step.IN);
            case "stepOut" -> step(Debugger.Step.OUT);
            case "breakpoint" -> atCaret(studio, breakpoints::toggle);
            case "breakpointCondition" -> atCaret(studio, breakpoints::askCondition);
            case "clearBreakpoints" ->
                Act.of(breakpoints::clear).when(!LuaBreakpoint.all().isEmpty());
            case "stopOnErrors" -> Act.of(breakpoints::toggleStoppingOnErrors).checked(breakpoints.stopsOnErrors());
            case "showDebugger" -> Act.of(() -> studio.showView(DebuggerView.ID));
            default -> Act.NONE;
        };
    }

    private static Act step(Debugger.Step step) {
        Debugging debugging = Play.get().debugging();
        return Act.of(() -> debugging.resume(step)).when(debugging.isStopped());
    }

    private static Act atCaret(Studio studio, ObjIntConsumer<ITextEditor> work) {
        return studio.project()
                .flatMap(project -> Breakpoints.scriptEditor(studio.page().getActiveEditor()))
                .map(editor -> Act.of(() -> work.accept(
                        editor, ((ITextSelection) editor.getSelectionProvider().getSelection()).getStartLine() + 1)))
                .orElse(Act.NONE);
    }
}
