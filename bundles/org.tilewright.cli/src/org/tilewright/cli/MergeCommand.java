package org.tilewright.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tilewright.assets.Assets;
import org.tilewright.editing.merge.Merge;
import org.tilewright.editing.merge.Versions;
import org.tilewright.model.Document;
import org.tilewright.model.cells.DamagedCellsException;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.files.Documents;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "merge", description = "Merge two versions of a scene or tileset into OURS, as a git merge driver.")
@NonNullByDefault({})
final class MergeCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "BASE", description = "The version that both came from. It may be empty.")
    Path base;

    @Parameters(index = "1", paramLabel = "OURS", description = "Our version, which the result replaces.")
    Path ours;

    @Parameters(index = "2", paramLabel = "THEIRS", description = "Their version.")
    Path theirs;

    @Option(names = "--path", paramLabel = "P", description = "The file's real place in its project (default: OURS).")
    Path place;

    @Override
    public Integer call() throws ProblemException {
        Path real = place == null ? ours : place;
        List<String> conflicts = new ArrayList<>();
        try {
            byte[] bytes =
                    ImportRecords.isLog(real) ? ImportRecords.mergeLogs(base, ours, theirs) : merge(real, conflicts);
            AtomicFiles.replace(ours, out -> out.write(bytes));
        } catch (ProblemException e) {
            throw notMerged(real, e.problem());
        } catch (DamagedCellsException e) {
            throw notMerged(real, e.problem());
        }
        conflicts.forEach(each -> spec.commandLine().getErr().println(new Problem(real, 0, "conflict: " + each)));
        if (!conflicts.isEmpty()) {
            spec.commandLine()
                    .getErr()
                    .println(new Problem(real, 0, "both versions are kept; open it in Tilewright to choose"));
        }
        return conflicts.isEmpty() ? Tilewright.SUCCESS : Tilewright.BAD_FILES;
    }

    private byte[] merge(Path real, List<String> conflicts) throws ProblemException {
        Document merged = Versions.read(ours).orElseThrow(() -> new ProblemException(ours, 0, "the file is empty"));
        Document other = Versions.readLike(merged, theirs);
        if (theirs.toFile().length() == 0) {
            throw new ProblemException(theirs, 0, "the file is empty");
        }
        conflicts.addAll(
                Merge.into(merged, Versions.readLike(merged, base), other, new Assets(Versions.projectOf(real))));
        if (ImportRecords.isRecord(real)) {
            merged.getConflicts().clear();
            conflicts.clear();
        }
        return Documents.write(merged, real);
    }

    /** Git's temporary names say nothing, so the message names the side. */
    private ProblemException notMerged(Path real, Problem why) {
        String side = why.file().equals(base) ? "the base" : why.file().equals(theirs) ? "theirs" : "ours";
        return new ProblemException(real, 0, "not merged, and left as it was. In " + side + ": " + why);
    }
}
