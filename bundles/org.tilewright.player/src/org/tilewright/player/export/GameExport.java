package org.tilewright.player.export;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.tilewright.model.Project;
import org.tilewright.model.Scene;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;

/**
 * Writes a project, as it is saved, as a folder that runs without Tilewright. Any thread may run it, and it starts no
 * window. One that fails or is cancelled leaves an earlier export as it was.
 *
 * @param start the scene that the game starts with
 * @param runtime a Java runtime for that system, to copy. Without one, a game for this system gets a trimmed copy of
 *     this Java, and one for another uses the player's own
 */
public record GameExport(Path project, AssetPath start, Os os, Optional<Path> runtime) {
    /** The folder of an export that holds the project's files. */
    public static final String GAME = "game";

    private static final String ENGINE = "engine";
    private static final String RUNTIME = "runtime";

    /** At the top of a project, these serve only for editing it. */
    private static final Set<String> LEFT_OUT = Set.of("imports", "tools");

    /** @param launcher the file that starts the game */
    public record Result(Path launcher, List<Problem> notes) {}

    /** @throws OperationCanceledException once the monitor is cancelled */
    public Result run(Path target, IProgressMonitor monitor) throws ProblemException {
        SubMonitor progress = SubMonitor.convert(monitor, "Exporting the game", 10);
        ProjectFiles files = new ProjectFiles(project);
        files.load(start, Scene.class);
        if (!isWanted(Path.of(start.path()))) {
            throw new ProblemException(files.fileOf(start), 0, "this is in a folder that games leave out; move it");
        }
        String name = launcherName(files.load(ProjectFiles.SETTINGS, Project.class));
        Path own = project.toAbsolutePath().normalize();
        Path folder = target.toAbsolutePath().normalize();
        if (own.startsWith(folder)) {
            throw new ProblemException(target, 0, "the project is in this folder; name another");
        }
        List<String> notes = new ArrayList<>();
        try {
            Optional<Path> java = runtime.isEmpty() ? runtime : Optional.of(JavaRuntime.homeIn(runtime.get(), os));
            try (ExportFolder out = new ExportFolder(target)) {
                Copier copier = new Copier(progress.split(3));
                copyGame(out.staging().resolve(GAME), copier);
                notes.addAll(Engine.copy(out.staging().resolve(ENGINE), os, copier));
                writeLauncher(out.staging().resolve(name));
                notes.addAll(addJava(java, out.staging().resolve(RUNTIME), new Copier(progress.split(6))));
                progress.split(1);
                out.commit();
            }
        } catch (ProblemException e) {
            throw e;
        } catch (IOException e) {
            throw new ProblemException(target, e);
        }
        if (folder.startsWith(own)) {
            notes.add("this is inside the project, where the IDE will list its copies of your files");
        }
        return new Result(
                target.resolve(name),
                notes.stream().map(note -> new Problem(target, 0, note)).toList());
    }

    private List<String> addJava(Optional<Path> given, Path to, Copier copier) throws IOException {
        if (given.isPresent()) {
            JavaRuntime.copy(given.get(), to, copier);
        } else if (os == Os.here()) {
            JavaRuntime.trimOwn(to, copier);
        } else {
            return List.of("no Java runtime for " + os + " was named, so players need Java 21 or newer of their own");
        }
        return List.of();
    }

    private boolean isWanted(Path path) {
        return !LEFT_OUT.contains(path.getName(0).toString())
                && !String.valueOf(path.getFileName()).startsWith(".")
                && !ExportFolder.isExport(project.resolve(path));
    }

    private void copyGame(Path to, Copier copier) throws IOException {
        copier.copy(project, to, this::isWanted);
        ProjectFiles copy = new ProjectFiles(to);
        DocumentResource resource = copy.load(ProjectFiles.SETTINGS);
        Project settings = copy.load(ProjectFiles.SETTINGS, Project.class);
        settings.setStartScene(start);
        settings.setName(nameOf(settings));
        resource.file().toFile().setWritable(true);
        resource.write();
    }

    /** A project without a name goes by its folder's, which the export does not keep. */
    private String nameOf(Project settings) {
        return settings.getName().isBlank()
                ? String.valueOf(project.toAbsolutePath().normalize().getFileName())
                : settings.getName();
    }

    /** One that every system allows, and that is not the name of a folder beside it. */
    private String launcherName(Project settings) {
        String name = (settings.getTitle().isBlank() ? nameOf(settings) : settings.getTitle())
                .replaceAll("[^\\p{L}\\p{N}]+", "-")
                .replaceAll("(?<=^.{60}).*", "")
                .replaceAll("^-|-$", "");
        boolean taken =
                name.matches("(?i)|" + String.join("|", GAME, ENGINE, RUNTIME) + "|con|prn|aux|nul|com\\d|lpt\\d");
        return (taken ? "play" : name) + (os == Os.WINDOWS ? ".cmd" : os == Os.MACOS ? ".command" : "");
    }

    private void writeLauncher(Path file) throws IOException {
        try (InputStream in = Objects.requireNonNull(
                GameExport.class.getResourceAsStream(os == Os.WINDOWS ? "game.cmd" : "game.sh"))) {
            Files.writeString(
                    file,
                    new String(in.readAllBytes(), StandardCharsets.UTF_8)
                            .replaceAll("\r?\n", os == Os.WINDOWS ? "\r\n" : "\n"));
        }
        file.toFile().setExecutable(true, false);
    }
}
