package org.tilewright.ide;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.eclipse.core.commands.operations.IUndoContext;
import org.eclipse.core.commands.operations.IUndoableOperation;
import org.eclipse.core.commands.operations.OperationHistoryFactory;
import org.eclipse.swt.SWT;
import org.tilewright.assets.ImageFiles;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.ProjectTemplate;
import org.tilewright.editing.Templates;
import org.tilewright.format.ImportLog;
import org.tilewright.format.Importers;
import org.tilewright.ide.welcome.WelcomeEditor;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.ui.Imports;
import org.tilewright.ui.Messages;
import org.tilewright.ui.Studio;
import org.tilewright.ui.commands.Act;
import org.tilewright.ui.commands.ActHandler;
import org.tilewright.ui.widgets.Chooser;
import org.tilewright.ui.widgets.Icons;

/** The commands that concern the whole project. */
public final class FileCommands extends ActHandler {
    @Override
    protected Act act(String name, Studio studio) {
        Projects projects = new Projects(studio);
        Optional<OpenProject> project = studio.project();
        return switch (name) {
            case "newProject" -> Act.of(projects::create);
            case "openProject" -> Act.of(() -> openProject(studio, projects));
            case "closeProject" -> Act.of(projects::close).when(project.isPresent());
            case "showWelcome" -> Act.of(() -> WelcomeEditor.show(studio));
            case "openRecent" -> Act.of(() -> openRecent(studio, projects));
            case "openPlatformer" -> Act.of(() -> projects.openSample(ProjectTemplate.PLATFORMER));
            case "openTopDown" -> Act.of(() -> projects.openSample(ProjectTemplate.TOP_DOWN));
            case "importFile" -> Act.of(() -> importFiles(studio, projects));
            case "importAgain" ->
                Act.of(() -> importAgain(studio, project.orElseThrow())).when(project.isPresent());
            case "exportGame" ->
                Act.of(() -> GameExports.start(studio, studio.project().orElseThrow()))
                        .when(studio.project().isPresent());
            case "exportScene" ->
                Act.of(() -> Exports.start(studio, studio.session().orElseThrow()))
                        .when(studio.session().isPresent());
            case "newScene" ->
                Act.of(() -> newScene(studio, project.orElseThrow())).when(project.isPresent());
            case "openAsset" ->
                Act.of(() -> Chooser.asset(
                                        studio.shell(),
                                        "Open Asset",
                                        project.orElseThrow().files(),
                                        List.of())
                                .ifPresent(studio.editors()::open))
                        .when(project.isPresent());
            case "projectSettings" ->
                Act.of(() -> studio.editors().open(ProjectFiles.SETTINGS)).when(project.isPresent());
            case "save" -> Act.of(studio.saving()::saveAllSoon).when(project.isPresent());
            case "undo" -> project.map(open -> replay(studio, open, true)).orElse(Act.NONE);
            case "redo" -> project.map(open -> replay(studio, open, false)).orElse(Act.NONE);
            default -> Act.NONE;
        };
    }

    private static void openProject(Studio studio, Projects projects) throws ProblemException {
        Path near = Projects.recent().stream().findFirst().map(Path::getParent).orElse(Folders.projects());
        Optional<Path> chosen = Folders.ask(studio.shell(), "Open Project", near);
        if (chosen.isPresent()) {
            projects.openAny(chosen.get());
        }
    }

    private static void openRecent(Studio studio, Projects projects) throws ProblemException {
        Optional<Path> chosen = Chooser.choose(
                studio.shell(),
                "Open Recent",
                Projects.recent(),
                folder -> folder.getFileName() + "  (" + folder.getParent() + ")",
                folder -> Icons.get("project"));
        if (chosen.isPresent()) {
            projects.open(chosen.get(), true);
        }
    }

    private static void importFiles(Studio studio, Projects projects) throws ProblemException {
        Stream<String> extensions = Stream.concat(
                Importers.all().stream().flatMap(entry -> entry.extensions().stream()), Chooser.IMAGES.stream());
        List<Path> files =
                Imports.chooseFiles(studio, SWT.MULTI, extensions.distinct().toList());
        if (files.isEmpty()) {
            return;
        }
        if (studio.project().isEmpty()) {
            projects.importAsProject(files);
            return;
        }
        List<Path> images = files.stream()
                .filter(file -> ImageFiles.isImage(file.toString()) && !Imports.isImportable(file))
                .toList();
        for (Path image : images) {
            studio.messages().log("Imported " + Imports.bringIn(studio.project().orElseThrow(), image));
        }
        if (images.size() < files.size()) {
            Imports.startAndOpen(
                    studio,
                    files.stream().filter(file -> !images.contains(file)).toList());
        }
    }

    private static void importAgain(Studio studio, OpenProject project) throws ProblemException {
        List<Path> changed = ImportLog.read(project.files().folder()).changedSources();
        if (changed.isEmpty()) {
            studio.messages().say("No imported file has changed.");
        } else {
            Imports.start(studio, changed, scenes -> {});
        }
    }

    private static void newScene(Studio studio, OpenProject project) throws ProblemException {
        Predicate<AssetPath> taken = path -> Files.exists(project.files().fileOf(path));
        Optional<String> name = studio.messages()
                .askName(
                        "New Scene",
                        FileKind.SCENE.pathFor("level").firstFree(taken).stem(),
                        text -> Optional.of(FileKind.SCENE.pathFor(text))
                                .filter(taken)
                                .map(path -> path + " is there already."));
        if (name.isPresent()) {
            studio.editors()
                    .open(project.files().create(FileKind.SCENE.pathFor(name.get()), Templates.scene(name.get())));
        }
    }

    private static Act replay(Studio studio, OpenProject project, boolean back) {
        IOperationHistory operations = OperationHistoryFactory.getOperationHistory();
        IUndoContext context = project.history().context();
        IUndoableOperation next = back ? operations.getUndoOperation(context) : operations.getRedoOperation(context);
        String verb = back ? "&Undo" : "&Redo";
        if (next == null) {
            return Act.NONE.labelled(verb);
        }
        return Act.of(() -> {
                    try {
                        if (back) {
                            operations.undo(context, null, null);
                        } else {
                            operations.redo(context, null, null);
                        }
                    } catch (org.eclipse.core.commands.ExecutionException e) {
                        throw e.getCause() instanceof ProblemException known
                                ? known
                                : new ProblemException(project.files().folder(), 0, String.valueOf(e.getMessage()));
                    }
                })
                .labelled(verb + " " + Messages.literal(next.getLabel()));
    }
}
