package org.tilewright.model.files;

import java.util.Arrays;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.tilewright.model.Document;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Scene;
import org.tilewright.model.Tileset;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FileNames;

/** The three kinds of file that the model has. */
public enum FileKind {
    PROJECT("tilewright", ""),
    SCENE("scene", "scenes"),
    TILESET("tileset", "tilesets");

    /** The format that this release writes, and the newest that it reads. */
    public static final int FORMAT = 1;

    private final String extension;
    private final String folder;

    FileKind(String extension, String folder) {
        this.extension = extension;
        this.folder = folder;
    }

    public static Optional<FileKind> ofName(String fileName) {
        String found = FileNames.extension(fileName);
        return Arrays.stream(values())
                .filter(kind -> kind.extension.equals(found))
                .findFirst();
    }

    public static FileKind of(Document document) {
        return document instanceof Scene ? SCENE : document instanceof Tileset ? TILESET : PROJECT;
    }

    /** Where a new file of this kind goes. */
    public AssetPath pathFor(String name) {
        return AssetPath.named(folder, name, extension);
    }

    EClass type() {
        return switch (this) {
            case PROJECT -> ModelPackage.Literals.PROJECT;
            case SCENE -> ModelPackage.Literals.SCENE;
            case TILESET -> ModelPackage.Literals.TILESET;
        };
    }
}
