package org.tilewright.ide;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.tilewright.editing.GitSetup;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.ProjectTemplate;
import org.tilewright.editing.Templates;
import org.tilewright.ide.welcome.WelcomeEditor;
import org.tilewright.model.Project;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.ProblemException;
import org.tilewright.ui.Imports;
import org.tilewright.ui.Studio;

/** Opens and makes projects, and remembers the recent ones. */
public final class Projects {
    private static final String RECENT = "recent";
    private static final int MOST_RECENT = 8;

    private final Studio studio;

    public Projects(Studio studio) {
        this.studio = studio;
    }

    private static IEclipsePreferences memory() {
        return InstanceScope.INSTANCE.getNode("org.tilewright.ide");
    }

    /** The newest comes first. */
    public static List<Path> recent() {
        return memory().get(RECENT, "")
                .lines()
                .map(Path::of)
                .filter(folder -> Files.exists(folder.resolve(ProjectFiles.SETTINGS.path())))
                .toList();
    }

    /** Opens what the launcher was given, else the last project, else the platformer. */
    void openAtStart() {
        String given = System.getProperty("tilewright.open");
        studio.attempt(() -> {
            if (given != null) {
                openAny(Path.of(given));
            } else if (recent().isEmpty()) {
                openSample(ProjectTemplate.PLATFORMER);
            } else {
                open(recent().getFirst(), true);
            }
        });
        welcomeIfNone();
    }

    void close() {
        if (studio.close()) {
            welcomeIfNone();
        }
    }

    private void welcomeIfNone() {
        if (studio.project().isEmpty()) {
            WelcomeEditor.show(studio);
        }
    }

    /** Opens a project or one of its files, and offers to import another program's. */
    void openAny(Path given) throws ProblemException {
        Path place = given.toAbsolutePath().normalize();
        Optional<Path> folder = ProjectFiles.folderAround(place);
        if (Imports.isImportable(place) && !Files.isDirectory(place)) {
            offerImport(
                    place,
                    folder.or(() ->
                            studio.project().map(project -> project.files().folder())));
        } else if (folder.isEmpty() && Files.isDirectory(place)) {
            if (studio.messages()
                            .ask("No Project Here", place + " is not a Tilewright project.", "&Make It One", "Cancel")
                    == 0) {
                open(Templates.createProject(place).folder(), true);
            }
        } else {
            ProjectFiles files = ProjectFiles.around(place);
            Optional<AssetPath> file = files.pathOf(place)
                    .filter(path -> Files.isRegularFile(place) && !path.equals(ProjectFiles.SETTINGS));
            if (open(files.folder(), file.isEmpty())) {
                file.ifPresent(studio.editors()::open);
            }
        }
    }

    private void offerImport(Path file, Optional<Path> folder) throws ProblemException {
        if (folder.isEmpty()) {
            importAsProject(List.of(file));
        } else if (open(folder.get(), false)
                && studio.messages()
                                .ask(
                                        "Import",
                                        "Import " + file.getFileName() + " into " + folder.get() + "?",
                                        "&Import",
                                        "Cancel")
                        == 0) {
            Imports.startAndOpen(studio, List.of(file));
        }
    }

    /** Makes a project for some files, where the user chooses. */
    void importAsProject(List<Path> files) throws ProblemException {
        Optional<Path> folder = new NewProjectDialog(
                        studio.shell(),
                        "Import " + files.getFirst().getFileName() + " into a New Project",
                        FileNames.stem(files.getFirst()))
                .ask();
        if (folder.isPresent()) {
            ProjectFiles made = new ProjectFiles(folder.get());
            GitSetup.writeFiles(made.folder());
            made.create(ProjectFiles.SETTINGS, Templates.settingsFor(made));
            if (open(made.folder(), false)) {
                Imports.start(studio, files, this::startWithLast);
            }
        }
    }

    /** The last scene of an import is the world, if there is one. */
    private void startWithLast(List<AssetPath> scenes) {
        OpenProject project = studio.project().orElseThrow();
        scenes.reversed().stream()
                .findFirst()
                .ifPresent(scene -> studio.attempt(() -> {
                    studio.editors().open(scene);
                    Project settings = project.settings();
                    project.history().edit("Set Start Scene", () -> settings.setStartScene(scene));
                    studio.saving().saveAll();
                }));
    }

    void create() throws ProblemException {
        NewProjectDialog dialog = new NewProjectDialog(studio.shell(), "New Project", "My Game").withTemplates();
        Optional<Path> folder = dialog.ask();
        if (folder.isPresent()) {
            open(Templates.createProject(folder.get(), dialog.template()).folder(), true);
        }
    }

    /** The user gets a copy of their own, which later starts open again. */
    void openSample(ProjectTemplate sample) throws ProblemException {
        Path to = Folders.home().resolve("samples").resolve(sample.id());
        if (!Files.exists(to.resolve(ProjectFiles.SETTINGS.path()))) {
            Templates.createProject(to, sample);
        }
        open(to, true);
    }

    /** Says whether the project is now the open one. */
    public boolean open(Path folder, boolean withEditors) throws ProblemException {
        if (studio.project()
                .filter(project -> project.files().folder().equals(folder))
                .isPresent()) {
            WelcomeEditor.close(studio);
            return true;
        }
        if (!studio.open(folder)) {
            return false;
        }
        memory().put(
                        RECENT,
                        Stream.concat(Stream.of(folder), recent().stream())
                                .distinct()
                                .limit(MOST_RECENT)
                                .map(Path::toString)
                                .collect(Collectors.joining("\n")));
        try {
            memory().flush();
        } catch (org.osgi.service.prefs.BackingStoreException e) {
            studio.messages().log("The list of recent projects could not be saved: " + e.getMessage());
        }
        if (withEditors) {
            studio.editors().restore(studio.project().orElseThrow());
        }
        studio.messages().log("Opened " + folder);
        return true;
    }
}
