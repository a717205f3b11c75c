package org.tilewright.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tilewright.assets.ProjectNames;
import org.tilewright.lua.assist.Completion;
import org.tilewright.lua.assist.LuaLsFile;
import org.tilewright.lua.project.LuaProject;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Lines;
import org.tilewright.lua.syntax.Span;
import org.tilewright.lua.types.Library;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.ProblemException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "complete",
        description = "List the Lua editor's proposals at a place, best first: name, tab, signature.")
@NonNullByDefault({})
final class CompleteCommand implements Callable<Integer> {
    private static final Pattern PLACE = Pattern.compile("(.+):([1-9]\\d{0,8}):([1-9]\\d{0,8})");

    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "FILE.lua:LINE:COLUMN",
            arity = "0..1",
            description = "The cursor is before that column. Both numbers start at 1.")
    String place;

    @Option(
            names = "--definitions",
            description = "Print the API as a definition file for the Lua Language Server instead.")
    boolean definitions;

    @Override
    public Integer call() throws ProblemException {
        PrintWriter out = spec.commandLine().getOut();
        if (definitions && place == null) {
            out.print(LuaLsFile.of(Library.installed()));
            out.flush();
            return Tilewright.SUCCESS;
        }
        Matcher parts = PLACE.matcher(place == null ? "" : place);
        if (definitions || !parts.matches()) {
            throw new CommandLine.ParameterException(
                    spec.commandLine(), "give either --definitions or a place such as scripts/hero.lua:12:9");
        }
        Path file = Path.of(parts.group(1));
        if (!Files.exists(file)) {
            throw new ProblemException(file, 0, "no such file");
        }
        Optional<Path> folder = ProjectFiles.folderAround(file);
        ProjectFiles files =
                new ProjectFiles(folder.orElse(file.toAbsolutePath().getParent()));
        LuaProject project = folder.isPresent()
                ? ProjectNames.luaProject(files)
                : new LuaProject(files.folder(), Library.installed());
        Chunk chunk = project.read(
                files.pathOf(file).orElseThrow(() -> new ProblemException(file, 0, "a script cannot have this name")));
        int offset = offset(chunk, file, Integer.parseInt(parts.group(2)), Integer.parseInt(parts.group(3)));
        Completion.at(project, chunk, offset)
                .forEach(proposal -> out.println(oneField(proposal.name()) + "\t"
                        + oneField(proposal.doc().signature())));
        return Tilewright.SUCCESS;
    }

    private static String oneField(String text) {
        return text.replaceAll("\\p{Cntrl}", " ");
    }

    private static int offset(Chunk chunk, Path file, int line, int column) throws ProblemException {
        Lines lines = new Lines(chunk.text());
        if (line > lines.count()) {
            throw new ProblemException(file, 0, "there is no line " + line + ": the last is " + lines.count());
        }
        Span span = lines.span(line);
        int last = chunk.text().codePointCount(span.start(), span.end()) + 1;
        if (column > last) {
            throw new ProblemException(file, line, "there is no column " + column + ": the last is " + last);
        }
        return chunk.text().offsetByCodePoints(span.start(), column - 1);
    }
}
