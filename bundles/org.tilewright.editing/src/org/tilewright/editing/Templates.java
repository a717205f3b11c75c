package org.tilewright.editing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Project;
import org.tilewright.model.Scene;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.InputActions;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.ProblemException;

/** What new projects and scenes start with. */
public final class Templates {

    private static final CellRect FIRST_BOUNDS = new CellRect(0, 0, 32, 18);

    private Templates() {}

    /**
     * Makes a project with one scene, in a folder that need not exist yet. Git files that are there are added to, and
     * none is replaced.
     */
    public static ProjectFiles createProject(Path folder) throws ProblemException {
        return createProject(folder, ProjectTemplate.EMPTY);
    }

    /** The same from a template. The settings are written last, so a folder that has them is whole. */
    public static ProjectFiles createProject(Path folder, ProjectTemplate template) throws ProblemException {
        ProjectFiles files = new ProjectFiles(folder);
        if (Files.exists(files.fileOf(ProjectFiles.SETTINGS))) {
            throw new ProblemException(folder, 0, "there is a project here already");
        }
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new ProblemException(folder, 0, "this is a file, not a folder");
        }
        Project settings = template.fill(files);
        GitSetup.writeFiles(files.folder());
        files.create(ProjectFiles.SETTINGS, settings);
        return files;
    }

    /** The settings of a project that has nothing in it yet. */
    public static Project settingsFor(ProjectFiles files) {
        Project settings = ModelFactory.eINSTANCE.createProject();
        settings.setName(Objects.toString(files.folder().getFileName(), "Game").replaceAll("\\p{Cntrl}", " "));
        settings.getActions().addAll(InputActions.unlisted(settings));
        return settings;
    }

    /** A scene with one empty layer. */
    public static Scene scene(String name) {
        Scene scene = ModelFactory.eINSTANCE.createScene();
        scene.setRoot(Nodes.create(name));
        scene.getRoot().getChildren().add(Nodes.create("Ground", layer()));
        return scene;
    }

    public static Tilemap layer() {
        Tilemap layer = ModelFactory.eINSTANCE.createTilemap();
        layer.setBounds(FIRST_BOUNDS);
        return layer;
    }
}
