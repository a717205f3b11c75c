package org.tilewright.editing.check;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.tilewright.assets.Assets;
import org.tilewright.model.Document;
import org.tilewright.model.Scene;
import org.tilewright.model.cells.DamagedCellsException;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Features;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;

/** Runs validators over a project, and afterwards only over what a change can affect. One thread at a time uses it. */
public final class ProjectCheck {
    private final Path folder;
    private final List<Validators.Entry> validators;
    private final Map<AssetPath, Result> results = new TreeMap<>();

    /** @param uses the file itself, and those that it names */
    private record Result(List<Finding> findings, Set<AssetPath> uses) {}

    public ProjectCheck(Path folder, List<Validators.Entry> validators) {
        this.folder = folder;
        this.validators = validators;
    }

    /**
     * Checks the files that are new, have changed, or name one that has. Returns all the project's findings.
     *
     * @param unsaved copies of documents, which stand in for their files and are taken over
     * @throws OperationCanceledException once the monitor is cancelled
     */
    public List<Finding> update(
            Predicate<AssetPath> changed, Map<AssetPath, Document> unsaved, IProgressMonitor monitor) {
        ProjectFiles files = new ProjectFiles(folder);
        unsaved.forEach(files::adopt);
        Assets assets = new Assets(files);
        Map<Validators.Entry, Validator> made = new HashMap<>();
        List<AssetPath> paths = files.list(name -> validatorsOf(name).findAny().isPresent());
        results.keySet().retainAll(new HashSet<>(paths));
        results.values().removeIf(result -> result.uses().stream().anyMatch(changed));
        List<AssetPath> due =
                paths.stream().filter(path -> !results.containsKey(path)).toList();
        SubMonitor progress = SubMonitor.convert(monitor, "Checking", due.size());
        for (AssetPath path : due) {
            progress.checkCanceled();
            results.put(path, check(new Inspection(path, assets), made));
            // Scenes are what is large, so only one at a time is kept.
            files.loaded().stream()
                    .filter(file -> file.document() instanceof Scene && !unsaved.containsKey(file.path()))
                    .forEach(files::unload);
            progress.worked(1);
        }
        return results.values().stream()
                .flatMap(result -> result.findings().stream())
                .distinct()
                .toList();
    }

    /** How many files the findings cover. */
    public int fileCount() {
        return results.size();
    }

    private Stream<Validators.Entry> validatorsOf(String fileName) {
        return validators.stream().filter(entry -> entry.extensions().contains(FileNames.extension(fileName)));
    }

    private Result check(Inspection file, Map<Validators.Entry, Validator> made) {
        for (Validators.Entry entry : validatorsOf(file.path().fileName()).toList()) {
            try {
                if (!made.containsKey(entry)) {
                    made.put(entry, entry.maker().call());
                }
                made.get(entry).check(file);
            } catch (ProblemException e) {
                file.report(Finding.Severity.ERROR, e.problem());
            } catch (DamagedCellsException e) {
                file.report(Finding.Severity.ERROR, e.problem());
            } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
                file.report(Finding.Severity.ERROR, new Problem(file.file(), 0, entry.name() + " failed: " + e));
            }
        }
        Set<AssetPath> uses = new HashSet<>(Set.of(file.path()));
        file.assets()
                .files()
                .ifLoaded(file.path())
                .ifPresent(loaded -> Features.replacePaths(loaded.document(), path -> {
                    uses.add(path);
                    return path;
                }));
        return new Result(file.findings(), uses);
    }
}
