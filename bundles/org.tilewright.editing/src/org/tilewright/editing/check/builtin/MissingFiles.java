package org.tilewright.editing.check.builtin;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.tilewright.assets.ImageFiles;
import org.tilewright.editing.check.Finding;
import org.tilewright.editing.check.Inspection;
import org.tilewright.editing.check.Validator;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Property;
import org.tilewright.model.Slot;
import org.tilewright.model.TerrainSlot;
import org.tilewright.model.tree.Features;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;

/** Finds the files that a document names and that are not there, and the images that cannot be read. */
public final class MissingFiles implements Validator {
    private final Map<AssetPath, Optional<Problem>> images = new HashMap<>();

    @Override
    public void check(Inspection file) throws ProblemException {
        for (EObject part : Features.tree(file.document())) {
            // A slot outlives its last cell, so it matters only where a cell still uses it.
            if (!(part instanceof Slot || part instanceof TerrainSlot)) {
                part.eClass().getEAllAttributes().stream()
                        .filter(attribute -> attribute.getEType() == ModelPackage.Literals.ASSET_PATH)
                        .flatMap(attribute -> Features.values(part, attribute).stream())
                        .forEach(path -> check(file, part, (AssetPath) path));
            }
        }
    }

    private void check(Inspection file, EObject part, AssetPath path) {
        Path target = file.assets().files().fileOf(path);
        if (!Files.exists(target)) {
            file.report(Finding.Severity.ERROR, part, path + " is missing");
        } else if (ImageFiles.isImage(path.fileName()) && !(part instanceof Property)) {
            images.computeIfAbsent(path, key -> faultIn(target))
                    .ifPresent(problem -> file.report(Finding.Severity.ERROR, problem));
        }
    }

    private static Optional<Problem> faultIn(Path image) {
        try {
            ImageFiles.read(image);
            return Optional.empty();
        } catch (ProblemException e) {
            return Optional.of(e.problem());
        }
    }
}
