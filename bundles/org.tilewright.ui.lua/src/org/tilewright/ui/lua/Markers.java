package org.tilewright.ui.lua;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolutionGenerator2;
import org.tilewright.lua.assist.Edit;
import org.tilewright.lua.assist.Finding;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Span;
import org.tilewright.ui.Studio;

/** Puts findings into markers, and offers the fixes that those carry. */
public final class Markers implements IMarkerResolutionGenerator2 {
    static final String TYPE = "org.tilewright.ui.lua.problem";

    private static final String LABEL = "fixLabel";
    private static final String OLD = "fixOld";
    private static final String NEW = "fixNew";
    /** A marker cannot hold a text of any length. */
    private static final int LONGEST = 2_000;

    /** A fix begins where its finding does. */
    static Map<String, Object> attributes(Chunk script, Finding finding) {
        String message = finding.message();
        Map<String, Object> attributes = new HashMap<>(Map.of(
                IMarker.SEVERITY,
                finding.error() ? IMarker.SEVERITY_ERROR : IMarker.SEVERITY_WARNING,
                IMarker.MESSAGE,
                message.substring(0, Math.min(LONGEST, message.length())),
                IMarker.LINE_NUMBER,
                finding.line(),
                IMarker.LOCATION,
                script.path().fileName() + ":" + finding.line(),
                IMarker.CHAR_START,
                finding.span().start(),
                IMarker.CHAR_END,
                finding.span().end()));
        finding.fix()
                .filter(fix -> message.length() < LONGEST)
                .ifPresent(fix -> attributes.putAll(Map.of(
                        LABEL,
                        fix.label(),
                        OLD,
                        script.text(fix.edit().span()),
                        NEW,
                        fix.edit().text())));
        return attributes;
    }

    @Override
    @NonNullByDefault({})
    public boolean hasResolutions(IMarker marker) {
        return !marker.getAttribute(LABEL, "").isEmpty();
    }

    @Override
    @NonNullByDefault({})
    public IMarkerResolution[] getResolutions(IMarker marker) {
        if (!hasResolutions(marker)) {
            return new IMarkerResolution[0];
        }
        int start = marker.getAttribute(IMarker.CHAR_START, 0);
        String old = marker.getAttribute(OLD, "");
        return new IMarkerResolution[] {
            new Fix(
                    marker.getAttribute(LABEL, ""),
                    (IFile) marker.getResource(),
                    old,
                    new Edit(new Span(start, start + old.length()), marker.getAttribute(NEW, "")))
        };
    }

    /** It holds all that it needs, since each analysis replaces the markers. */
    private record Fix(String label, IFile file, String old, Edit edit) implements IMarkerResolution {
        @Override
        public String getLabel() {
            return label;
        }

        @Override
        @NonNullByDefault({})
        public void run(IMarker marker) {
            Studio.get()
                    .workspace()
                    .pathOf(file)
                    .flatMap(Places::open)
                    .filter(editor -> editor.text().startsWith(old, edit.span().start()))
                    .ifPresent(editor -> editor.apply(List.of(edit)));
        }
    }
}
