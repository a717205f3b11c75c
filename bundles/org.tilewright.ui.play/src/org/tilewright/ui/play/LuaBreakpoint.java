package org.tilewright.ui.play;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.model.LineBreakpoint;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** A line of a script to stop at. Eclipse keeps it as a marker, which follows the line and outlasts the IDE. */
@NonNullByDefault({})
public final class LuaBreakpoint extends LineBreakpoint {
    static final String TYPE = "org.tilewright.ui.play.breakpoint";
    private static final String CONDITION = "condition";

    static List<LuaBreakpoint> all() {
        return Stream.of(DebugPlugin.getDefault().getBreakpointManager().getBreakpoints(TYPE))
                .map(LuaBreakpoint.class::cast)
                .toList();
    }

    static void add(IFile file, int line, String condition) throws CoreException {
        LuaBreakpoint made = new LuaBreakpoint();
        made.setMarker(file.createMarker(
                TYPE,
                Map.of(
                        ID,
                        TYPE,
                        ENABLED,
                        true,
                        IMarker.LINE_NUMBER,
                        line,
                        CONDITION,
                        condition,
                        IMarker.MESSAGE,
                        condition.isEmpty() ? "Breakpoint" : "Breakpoint, if " + condition)));
        DebugPlugin.getDefault().getBreakpointManager().addBreakpoint(made);
    }

    @Override
    public String getModelIdentifier() {
        return TYPE;
    }

    /** Lua, or nothing. */
    String condition() {
        return conditionOf(getMarker());
    }

    static String conditionOf(IMarker marker) {
        return marker.getAttribute(CONDITION, "");
    }
}
