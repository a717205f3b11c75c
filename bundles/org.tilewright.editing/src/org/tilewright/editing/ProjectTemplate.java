package org.tilewright.editing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.model.Project;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;

/** What a new project can start from. The samples are the games that the product comes with. */
public enum ProjectTemplate {
    EMPTY("empty", "An empty scene"),
    STARTER("starter", "An empty scene, with art for the tutorial"),
    PLATFORMER("platformer", "The platformer sample"),
    TOP_DOWN("topdown", "The top-down sample");

    private static final Set<String> STARTER_ART =
            Set.of("ground_16x16.png", "fox_24x24.png", "coin_16x16.png", "beetle_24x16.png");

    private final String id;
    private final String label;

    ProjectTemplate(String id, String label) {
        this.id = id;
        this.label = label;
    }

    /** Its name on the command line, and that of a sample's folder. */
    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    /**
     * Gives a folder this template's files, and returns the settings for them, which are not yet written. If a file of
     * a sample would replace another, none is written.
     */
    Project fill(ProjectFiles files) throws ProblemException {
        Project blank = Templates.settingsFor(files);
        if (this == STARTER) {
            ProjectFiles sample = PLATFORMER.sample();
            copy(sample, sample.list(name -> STARTER_ART.stream().anyMatch(name::endsWith)), files);
        }
        if (this == EMPTY || this == STARTER) {
            blank.setStartScene(files.create(FileKind.SCENE.pathFor("main"), Templates.scene("main")));
            return blank;
        }
        ProjectFiles sample = sample();
        Project settings = EcoreUtil.copy(sample.load(ProjectFiles.SETTINGS, Project.class));
        settings.setName(blank.getName());
        copy(sample, sample.list(name -> !name.equals(ProjectFiles.SETTINGS.path())), files);
        return settings;
    }

    private ProjectFiles sample() {
        return new ProjectFiles(Path.of(System.getProperty("tilewright.install", ""), "samples", id));
    }

    private static void copy(ProjectFiles sample, List<AssetPath> paths, ProjectFiles files) throws ProblemException {
        Map<Path, byte[]> missing = new LinkedHashMap<>();
        for (AssetPath path : paths) {
            byte[] bytes = XmlReader.bytesOf(sample.fileOf(path));
            Path file = files.fileOf(path);
            // The same file can be there from a copy that was cut short.
            if (!Files.exists(file)) {
                missing.put(file, bytes);
            } else if (!Arrays.equals(bytes, XmlReader.bytesOf(file))) {
                throw new ProblemException(file, 0, "the template would replace this file; choose another folder");
            }
        }
        for (Map.Entry<Path, byte[]> each : missing.entrySet()) {
            AtomicFiles.create(each.getKey(), out -> out.write(each.getValue()));
        }
    }
}
