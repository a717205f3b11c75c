package org.tilewright.editing.assets;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.tilewright.editing.FileStep;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.paint.Stamp;
import org.tilewright.model.Document;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.SavedStamp;
import org.tilewright.model.StampLayer;
import org.tilewright.model.Tilemap;
import org.tilewright.model.ValueOverride;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellProperty;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.Documents;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Features;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;

/**
 * Renames or moves a file or a folder, and rewrites all that refers to it. Files on disk and open documents each get
 * just that change, so unsaved edits stay unsaved and every other undo step still holds.
 */
public final class AssetMove extends FileStep {
    /** Overrides hold their values as text, so paths among them are known by the attribute's name. */
    private static final Set<String> PATH_ATTRIBUTES = ModelPackage.eINSTANCE.getEClassifiers().stream()
            .flatMap(each -> each instanceof EClass type ? type.getEAttributes().stream() : Stream.<EAttribute>empty())
            .filter(attribute -> attribute.getEType() == ModelPackage.Literals.ASSET_PATH)
            .map(EAttribute::getName)
            .collect(Collectors.toSet());

    private final OpenProject project;
    private final AssetPath from;
    private final AssetPath to;
    private final Consumer<UnaryOperator<AssetPath>> listener;

    /** The listener hears how paths have changed, each time that they do. */
    public AssetMove(OpenProject project, AssetPath from, AssetPath to, Consumer<UnaryOperator<AssetPath>> listener) {
        super("Move " + from.fileName(), project, 0);
        this.project = project;
        this.from = from;
        this.to = to;
        this.listener = listener;
    }

    @Override
    protected void play(boolean forwards) throws ProblemException {
        move(forwards ? from : to, forwards ? to : from);
    }

    private void move(AssetPath source, AssetPath target) throws ProblemException {
        ProjectFiles files = project.files();
        check(source, target);
        UnaryOperator<AssetPath> mapping = path -> path.isWithin(source) && !path.equals(SheetRef.MATERIAL.tileset())
                ? new AssetPath(
                        target.path() + path.path().substring(source.path().length()))
                : path;
        List<DocumentResource> inStep = new ArrayList<>();
        for (DocumentResource file : files.loaded()) {
            if (!file.changedOnDisk()) {
                inStep.add(file);
            }
        }
        rewriteAndMove(source, target, mapping);
        for (DocumentResource file : files.loaded()) {
            replacePaths(file.document(), mapping);
            project.assets().forget(file.path());
            files.relocate(file, mapping.apply(file.path()));
            project.assets().forget(file.path());
            if (inStep.contains(file)) {
                file.acceptDiskState();
            }
        }
        project.assets().known().stream()
                .filter(path -> path.isWithin(source) || path.isWithin(target))
                .forEach(project.assets()::forget);
        files.loaded().forEach(project.assets()::expandInstances);
        project.paintBox().changeBrush(brush -> brush.withStamp(moved(brush.stamp(), mapping)));
        listener.accept(mapping);
    }

    private void check(AssetPath source, AssetPath target) throws ProblemException {
        Path file = project.files().fileOf(source);
        Path place = project.files().fileOf(target);
        if (source.equals(ProjectFiles.SETTINGS)) {
            throw new ProblemException(file, 0, "this file marks the project's folder, and has to stay");
        }
        if (target.isWithin(source)) {
            throw new ProblemException(file, 0, "a folder cannot go inside itself");
        }
        if (!FileKind.ofName(source.fileName()).equals(FileKind.ofName(target.fileName()))
                && !Files.isDirectory(file)) {
            throw new ProblemException(file, 0, "its new name must end as the old one does");
        }
        // Where the disk ignores case, a name that differs only by it is the file itself.
        if (Files.exists(place, LinkOption.NOFOLLOW_LINKS) && !isSameFile(file, place)) {
            throw new ProblemException(place, 0, "there is a file of that name already");
        }
    }

    private static boolean isSameFile(Path a, Path b) throws ProblemException {
        try {
            return a.toRealPath(LinkOption.NOFOLLOW_LINKS).equals(b.toRealPath(LinkOption.NOFOLLOW_LINKS));
        } catch (IOException e) {
            throw new ProblemException(a, e);
        }
    }

    /** Every document is read before any is written, and those written are put back if a later step fails. */
    private void rewriteAndMove(AssetPath source, AssetPath target, UnaryOperator<AssetPath> mapping)
            throws ProblemException {
        Map<Path, byte[]> before = new LinkedHashMap<>();
        Map<Path, byte[]> after = new LinkedHashMap<>();
        for (AssetPath path : project.files().list(name -> FileKind.ofName(name).isPresent())) {
            Path file = project.files().fileOf(path);
            byte[] bytes = XmlReader.bytesOf(file);
            Document document = Documents.read(bytes, file);
            byte[] plain = Documents.write(document, file);
            replacePaths(document, mapping);
            byte[] changed = Documents.write(document, file);
            if (!Arrays.equals(plain, changed)) {
                before.put(file, bytes);
                after.put(file, changed);
            }
        }
        List<Path> written = new ArrayList<>();
        Path moving = project.files().fileOf(source);
        try {
            for (Map.Entry<Path, byte[]> each : after.entrySet()) {
                AtomicFiles.replace(each.getKey(), out -> out.write(each.getValue()));
                written.add(each.getKey());
            }
            Path place = project.files().fileOf(target);
            Files.createDirectories(place.getParent());
            Files.move(moving, place, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            for (Path file : written) {
                AtomicFiles.replace(file, out -> out.write(before.get(file)));
            }
            throw new ProblemException(moving, e);
        }
    }

    private static void replacePaths(Document document, UnaryOperator<AssetPath> mapping) {
        Features.replacePaths(document, mapping);
        for (EObject part : Features.tree(document)) {
            if (part instanceof Tilemap layer) {
                layer.setCells(withPaths(layer.getCells(), mapping));
            } else if (part instanceof StampLayer layer) {
                layer.setCells(withPaths(layer.getCells(), mapping));
            }
            if (part instanceof ValueOverride override
                    && PATH_ATTRIBUTES.contains(override.getAttribute())
                    && override.getValue() != null
                    && (!override.getAttribute().equals("value")
                            || override.getPart().startsWith("AssetProperty"))) {
                try {
                    override.setValue(
                            mapping.apply(AssetPath.parse(override.getValue())).path());
                } catch (IllegalArgumentException notAPath) {
                    continue;
                }
            }
        }
    }

    /** Cells may have properties of their own that name files. */
    private static CellGrid withPaths(CellGrid cells, UnaryOperator<AssetPath> mapping) {
        return CellProperty.editAll(cells, property -> Features.replacePaths(property, mapping));
    }

    private static Stamp moved(Stamp stamp, UnaryOperator<AssetPath> mapping) {
        SavedStamp saved = stamp.saved("");
        Features.replacePaths(saved, mapping);
        return Stamp.of(saved);
    }

    /** The documents on disk that refer to a file, or to anything in a folder, from outside it. */
    public static List<AssetPath> referrers(ProjectFiles files, AssetPath place) {
        List<AssetPath> found = new ArrayList<>();
        for (AssetPath path : files.list(name -> FileKind.ofName(name).isPresent())) {
            try {
                replacePaths(new ProjectFiles(files.folder()).load(path).document(), each -> {
                    if (each.isWithin(place) && !path.isWithin(place) && !found.contains(path)) {
                        found.add(path);
                    }
                    return each;
                });
            } catch (ProblemException unreadable) {
                continue;
            }
        }
        return found;
    }
}
