package org.tilewright.editing.check.builtin;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.editing.check.Finding;
import org.tilewright.editing.check.Inspection;
import org.tilewright.editing.check.Validator;
import org.tilewright.model.Document;
import org.tilewright.model.Instance;
import org.tilewright.model.NodeProperty;
import org.tilewright.model.Scene;
import org.tilewright.model.Sheet;
import org.tilewright.model.Sprite;
import org.tilewright.model.TileFrame;
import org.tilewright.model.TileUse;
import org.tilewright.model.Tileset;
import org.tilewright.model.tree.Expansion;
import org.tilewright.model.tree.Features;
import org.tilewright.model.tree.Overrides;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.values.ProblemException;

/** Finds what names a node, a sheet or a tile that is gone, and instances that cannot be shown. */
public final class DeadReferences implements Validator {
    @Override
    public void check(Inspection file) throws ProblemException {
        Document document = file.document();
        file.assets().expandInstances(file.assets().files().load(file.path()));
        if (document instanceof Tileset) {
            // A tileset that follows an Aseprite file learns of its tiles here.
            file.assets().tileset(file.path());
        }
        file.assets().problems().stream()
                .filter(problem -> problem.file().equals(file.file()))
                .forEach(problem -> file.report(Finding.Severity.ERROR, problem));
        List<EObject> parts = Features.tree(document);
        Set<String> ids =
                parts.stream().map(EcoreUtil::getID).filter(Objects::nonNull).collect(Collectors.toSet());
        for (EObject part : parts) {
            switch (part) {
                case NodeProperty it
                when document instanceof Scene
                        && it.getValue() != null
                        && !ids.contains(it.getValue().id()) ->
                    file.report(Finding.Severity.ERROR, it, "the node that it names is gone");
                case Sprite it
                when it.getTileset() != null ->
                    file.assets()
                            .tileset(it.getTileset())
                            .filter(tileset -> !has(tileset, it.getSheet(), it.getTile()))
                            .ifPresent(tileset -> file.report(
                                    Finding.Severity.ERROR, it, "its tile is no longer in " + it.getTileset()));
                case Instance it
                when Expansion.of(it).isPresent() ->
                    Overrides.unused(it)
                            .forEach(override -> file.report(
                                    Finding.Severity.WARNING,
                                    it,
                                    "its override of " + override.getAttribute() + " is for something that "
                                            + it.getScene() + " no longer has"));
                case TileUse it
                when !has((Tileset) document, it.getSheet(), it.getAddress()) ->
                    file.report(Finding.Severity.ERROR, it.eContainer(), "it uses a tile that is gone");
                case TileFrame it
                when Sheets.indexOf((Sheet) it.eContainer().eContainer(), it.getAddress()) < 0 ->
                    file.report(Finding.Severity.ERROR, it.eContainer(), "its animation shows a tile that is gone");
                default -> {}
            }
        }
    }

    private static boolean has(Tileset tileset, String sheet, int address) {
        return tileset.getSheets().stream()
                .anyMatch(each -> each.getId().equals(sheet) && Sheets.indexOf(each, address) >= 0);
    }
}
