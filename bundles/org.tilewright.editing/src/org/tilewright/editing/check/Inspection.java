package org.tilewright.editing.check;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.assets.Assets;
import org.tilewright.editing.merge.Places;
import org.tilewright.model.Document;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlElement;
import org.tilewright.model.xml.XmlReader;

/** One file as a {@link Validator} sees it, and where it reports. Documents are private copies, with unsaved edits. */
public final class Inspection {
    private final AssetPath path;
    private final Assets assets;
    private final Set<Finding> findings = new LinkedHashSet<>();
    private final Map<String, Integer> lines = new HashMap<>();

    Inspection(AssetPath path, Assets assets) {
        this.path = path;
        this.assets = assets;
    }

    public AssetPath path() {
        return path;
    }

    public Path file() {
        return assets.files().fileOf(path);
    }

    /** The rest of the project. */
    public Assets assets() {
        return assets;
    }

    /** The scene, tileset or settings that the file holds. */
    public Document document() throws ProblemException {
        return assets.files().load(path).document();
    }

    /** Reports a problem at a line of this file, or of one that it uses. */
    public void report(Finding.Severity severity, Problem problem) {
        findings.add(new Finding(severity, problem, "", Optional.empty()));
    }

    /** Reports a problem with a part of the document. The message is given the part's name, and needs none. */
    public void report(Finding.Severity severity, EObject part, String message) {
        report(severity, part, Optional.empty(), Places.describe(part) + ": " + message);
    }

    /** Reports a problem at a cell, which a double click then selects. */
    public void report(Finding.Severity severity, Tilemap layer, CellPoint cell, String message) {
        report(severity, layer, Optional.of(cell), Places.describe(layer) + ": " + message);
    }

    /** Reports a problem whose message already says where it is. */
    public void report(Finding.Severity severity, EObject part, Optional<CellPoint> cell, String message) {
        String id = Stream.iterate(part, Objects::nonNull, EObject::eContainer)
                .map(EcoreUtil::getID)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
        findings.add(new Finding(severity, new Problem(file(), lineOf(id), message), id, cell));
    }

    /** In the file as it was last saved. */
    private int lineOf(String id) {
        if (lines.isEmpty()) {
            lines.put("", 0);
            try {
                noteLines(XmlReader.read(file()));
            } catch (ProblemException notSaved) {
                return 0;
            }
        }
        return lines.getOrDefault(id, 0);
    }

    private void noteLines(XmlElement element) {
        element.attribute("id").ifPresent(id -> lines.putIfAbsent(id, element.line()));
        element.children().forEach(this::noteLines);
    }

    List<Finding> findings() {
        return List.copyOf(findings);
    }
}
