package org.tilewright.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.assets.Assets;
import org.tilewright.editing.merge.Merge;
import org.tilewright.model.Document;
import org.tilewright.model.Scene;
import org.tilewright.model.Tileset;
import org.tilewright.model.files.Documents;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Features;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;

/** Decides which file each imported image and document goes to, and what that file then holds. It writes nothing. */
final class Placer {
    private final ProjectFiles project;
    private final ImportLog log;
    private final StagedFiles files;
    private final List<Problem> notes;

    /** From stand-in paths to real ones. */
    private final Map<AssetPath, AssetPath> placed = new HashMap<>();

    /** From where the last import put a file to where it is now. */
    private final Map<AssetPath, AssetPath> moved = new HashMap<>();

    private final List<Update> updates = new ArrayList<>();

    /** A document that the project had already, and how its source has changed. */
    record Update(
            AssetPath path, Document base, Document theirs, Map<AssetPath, AssetPath> moved, List<String> conflicts) {}

    /** @param ours the file to merge into, if there is one, with the base that goes with it */
    private record Target(AssetPath path, Optional<AssetPath> ours, AssetPath base) {}

    Placer(ProjectFiles project, ImportLog log, StagedFiles files, List<Problem> notes) {
        this.project = project;
        this.log = log;
        this.files = files;
        this.notes = notes;
    }

    List<Update> updates() {
        return updates;
    }

    AssetPath pathOf(Origin origin) {
        return placed.get(origin.path());
    }

    void place(ImportResult result) throws ProblemException {
        moved.clear();
        log.follow(result.inputs());
        for (ImportResult.Copy copy : result.images()) {
            placed.put(copy.origin().path(), place(copy));
        }
        // Levels can name each other, so all get their paths before any is written.
        List<Target> targets = new ArrayList<>();
        for (ImportResult.Made made : result.documents()) {
            Target target = targetFor(made);
            targets.add(target);
            placed.put(made.origin().path(), target.path());
            log.put(made.origin(), new ImportLog.Output(target.path(), ""));
            if (!exists(target.path())) {
                files.put(project.fileOf(target.path()), new byte[0]);
            }
        }
        for (int i = 0; i < targets.size(); i++) {
            stage(result.documents().get(i), targets.get(i));
        }
    }

    private AssetPath place(ImportResult.Copy copy) throws ProblemException {
        Origin origin = copy.origin();
        Optional<ImportLog.Output> last = log.output(origin);
        boolean readable = copy.failure().isEmpty();
        String print = readable
                ? Fingerprints.of(copy.bytes())
                : last.map(ImportLog.Output::fingerprint).orElse(Fingerprints.UNREADABLE);
        boolean changed = last.filter(old -> !old.fingerprint().equals(print)).isPresent();
        AssetPath path = last.map(ImportLog.Output::path)
                .filter(old -> !changed || !log.isOthers(old, origin))
                .orElseGet(() -> copy.wanted()
                        .firstFree(each -> isTaken(each, origin) && !(readable && holds(each, copy.bytes()))));
        Path file = project.fileOf(path);
        if (!readable) {
            notes.add(new Problem(
                    origin.file(),
                    0,
                    copy.failure()
                            + (exists(path)
                                    ? "; " + path + " is used in its place"
                                    : "; its tiles are placeholders until " + path + " is an image")));
        } else if (!exists(path)
                || changed
                        && Fingerprints.of(files.read(file)).equals(last.get().fingerprint())) {
            files.put(file, copy.bytes());
        } else if (changed && !holds(path, copy.bytes())) {
            notes.add(new Problem(
                    file,
                    0,
                    "conflict: changed here and in " + origin.file()
                            + "; this one is kept. Delete it and import again to take that one"));
        }
        log.put(origin, new ImportLog.Output(path, print));
        return path;
    }

    private Target targetFor(ImportResult.Made made) throws ProblemException {
        AssetPath wanted = FileKind.of(made.document()).pathFor(made.name());
        Optional<AssetPath> last =
                log.output(made.origin()).map(ImportLog.Output::path).filter(path -> exists(ImportLog.baseOf(path)));
        Optional<AssetPath> ours = last.isEmpty() || exists(last.get()) ? last : findRenamed(made);
        if (ours.isPresent()) {
            AssetPath base = ImportLog.baseOf(last.get());
            // Maps that embed equal tilesets share one, until one of those changes.
            boolean parts = log.isOthers(ours.get(), made.origin()) && !holds(base, bytesOf(made));
            AssetPath path = parts ? wanted.firstFree(each -> isTaken(each, made.origin())) : ours.get();
            moved.put(last.get(), path);
            return new Target(path, ours, base);
        }
        return newTarget(made, wanted);
    }

    /** A file that holds just what would be written is taken over, and an equal tileset of another origin is shared. */
    private Target newTarget(ImportResult.Made made, AssetPath wanted) throws ProblemException {
        byte[] bytes = exists(wanted) ? bytesOf(made) : new byte[0];
        Predicate<AssetPath> shareable = path -> holds(path, bytes) && !log.isOthers(path, made.origin())
                || made.document() instanceof Tileset && exists(path) && holds(ImportLog.baseOf(path), bytes);
        AssetPath path =
                wanted.firstFree(each -> isTaken(each, made.origin()) && !(bytes.length > 0 && shareable.test(each)));
        if (made.document() instanceof Scene && !path.equals(wanted) && !placed.containsValue(wanted)) {
            notes.add(new Problem(made.origin().file(), 0, wanted + " is different and was kept, so this is " + path));
        }
        boolean shared = exists(path) && holds(ImportLog.baseOf(path), bytes);
        return new Target(path, shared ? Optional.of(path) : Optional.empty(), ImportLog.baseOf(path));
    }

    /** A file that was renamed since its import still has its id. */
    private Optional<AssetPath> findRenamed(ImportResult.Made made) {
        return project.list(FileKind.of(made.document())).stream()
                .filter(path -> !log.isOthers(path, made.origin()))
                .filter(path -> {
                    try {
                        return idOf(read(path)).equals(idOf(made.document()));
                    } catch (ProblemException damaged) {
                        return false;
                    }
                })
                .findFirst();
    }

    private static String idOf(Document document) {
        return String.valueOf(EcoreUtil.getID(document instanceof Scene scene ? scene.getRoot() : document));
    }

    private void stage(ImportResult.Made made, Target target) throws ProblemException {
        Path file = project.fileOf(target.path());
        byte[] theirs = bytesOf(made);
        if (target.ours().isEmpty()) {
            files.put(file, theirs);
        } else if (!holds(target.base(), theirs)) {
            Path baseFile = project.fileOf(target.base());
            Document base = ImportLog.readBase(files.read(baseFile), baseFile);
            Features.replacePaths(base, path -> moved.getOrDefault(path, path));
            Document ours = read(target.ours().get());
            Features.replacePaths(ours, path -> moved.getOrDefault(path, path));
            updates.add(new Update(
                    target.path(),
                    base,
                    made.document(),
                    Map.copyOf(moved),
                    Merge.into(ours, base, made.document(), new Assets(project))));
            files.put(file, Documents.write(ours, file));
        }
        files.put(project.fileOf(ImportLog.baseOf(target.path())), theirs);
    }

    private Document read(AssetPath path) throws ProblemException {
        return Documents.read(files.read(project.fileOf(path)), project.fileOf(path));
    }

    private byte[] bytesOf(ImportResult.Made made) throws ProblemException {
        Features.replacePaths(made.document(), path -> placed.getOrDefault(path, path));
        return Documents.write(made.document(), made.origin().file());
    }

    private boolean isTaken(AssetPath path, Origin origin) {
        return files.isTaken(project.fileOf(path)) || log.isOthers(path, origin);
    }

    private boolean exists(AssetPath path) {
        return files.exists(project.fileOf(path));
    }

    private boolean holds(AssetPath path, byte[] bytes) {
        return files.holds(project.fileOf(path), bytes);
    }
}
