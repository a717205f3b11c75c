package org.tilewright.editing.check.builtin;

import java.util.Optional;
import org.tilewright.assets.ProjectNames;
import org.tilewright.editing.check.Finding;
import org.tilewright.editing.check.Inspection;
import org.tilewright.editing.check.Validator;
import org.tilewright.lua.assist.Findings;
import org.tilewright.lua.project.LuaProject;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;

/** Finds in Lua scripts what their editor underlines. */
public final class ScriptProblems implements Validator {
    private Optional<LuaProject> scripts = Optional.empty();

    @Override
    public void check(Inspection file) throws ProblemException {
        scripts = scripts.or(() -> Optional.of(
                ProjectNames.luaProject(new ProjectFiles(file.assets().files().folder()))));
        LuaProject project = scripts.orElseThrow();
        Findings.in(project, project.read(file.path()))
                .forEach(found -> file.report(
                        found.error() ? Finding.Severity.ERROR : Finding.Severity.WARNING,
                        new Problem(file.file(), found.line(), found.message())));
    }
}
