package org.tilewright.lua.assist;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tilewright.lua.project.LuaProject;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Fault;
import org.tilewright.lua.syntax.Lines;
import org.tilewright.lua.syntax.Span;
import org.tilewright.lua.types.Inference;
import org.tilewright.model.values.AssetPath;

/** Lists what is wrong in a script. */
public final class Findings {
    private static final int MOST = 200;

    private final List<Finding> found = new ArrayList<>();
    private final Lines lines;
    private final Set<Integer> brokenLines = new HashSet<>();

    private Findings(Chunk chunk) {
        lines = new Lines(chunk.text());
        for (Fault fault : chunk.faults) {
            int line = lines.lineAt(fault.span().start());
            if (found.size() < MOST && brokenLines.add(line)) {
                found.add(new Finding(fault.span(), line, true, fault.message(), Optional.empty()));
            }
        }
    }

    /**
     * In the order of the text. A line with a syntax error has only that, and there are at most 200 of each severity.
     */
    public static List<Finding> in(LuaProject project, Chunk chunk) {
        Findings findings = new Findings(chunk);
        Inference types = new Inference(project, chunk);
        new CallChecks(types, findings).run();
        new NameChecks(types, findings).run();
        new StringChecks(project, types, findings).run();
        findings.found.sort(Comparator.comparingInt(finding -> finding.span().start()));
        return findings.found;
    }

    /** None for a file that the project does not have. */
    public static List<Finding> in(LuaProject project, AssetPath script) {
        return project.script(script).map(chunk -> in(project, chunk)).orElse(List.of());
    }

    /** Whether one more of a severity would be listed. A search for a fix is skipped once none would. */
    boolean hasRoom(boolean error) {
        return found.size() < (error ? 2 * MOST : MOST);
    }

    void add(Span span, boolean error, String message, Optional<Finding.Fix> fix) {
        int line = lines.lineAt(span.start());
        if (hasRoom(error) && !brokenLines.contains(line)) {
            found.add(new Finding(span, line, error, message, fix));
        }
    }

    /** For a name that is not there, with the one that may have been meant. */
    void unknown(Span span, boolean error, String message, Optional<String> meant) {
        add(
                span,
                error,
                message + meant.map(name -> ". Did you mean '" + name + "'?").orElse(""),
                meant.map(name -> new Finding.Fix("Change to '" + name + "'", new Edit(span, name))));
    }
}
