package org.tilewright.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tilewright.editing.merge.Versions;
import org.tilewright.format.ImportLog;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlElement;
import org.tilewright.model.xml.XmlReader;
import org.tilewright.model.xml.XmlWriter;

/**
 * Merges two branches' records of their imports. These are not the user's to read, so nothing in them is a conflict:
 * whatever both branches changed is a conflict in the scene or the source as well, and is settled there.
 */
final class ImportRecords {
    private static final String FINGERPRINT = "fingerprint";

    private ImportRecords() {}

    /** Whether a file is the log of its project's imports, or a document as it was imported. */
    static boolean isRecord(Path place) {
        return Versions.projectOf(place)
                .pathOf(place.toAbsolutePath())
                .filter(ImportLog::holds)
                .isPresent();
    }

    static boolean isLog(Path place) {
        return isRecord(place) && FileNames.extension(place).equals("xml");
    }

    /** The base is an empty file where each branch made its first import. */
    static byte[] mergeLogs(Path base, Path ours, Path theirs) throws ProblemException {
        XmlWriter xml = new XmlWriter();
        merge(
                xml,
                base.toFile().length() == 0 ? Optional.empty() : Optional.of(XmlReader.read(base)),
                XmlReader.read(ours),
                XmlReader.read(theirs));
        return xml.toBytes();
    }

    private static void merge(XmlWriter xml, Optional<XmlElement> base, XmlElement ours, XmlElement theirs) {
        boolean oursSame = base.map(XmlElement::attributes).equals(Optional.of(ours.attributes()));
        boolean theirsSame = base.map(XmlElement::attributes).equals(Optional.of(theirs.attributes()));
        // What each side imported is mixed now, so no version of the source counts as imported.
        boolean mixed = ours.name().equals("input")
                && !oursSame
                && !theirsSame
                && !ours.attributes().equals(theirs.attributes());
        xml.start(ours.name());
        (oursSame ? theirs : ours)
                .attributes()
                .forEach(each ->
                        xml.attribute(each.name(), mixed && each.name().equals(FINGERPRINT) ? "merged" : each.value()));
        Map<List<String>, XmlElement> old = base.map(ImportRecords::entriesOf).orElse(Map.of());
        Map<List<String>, XmlElement> own = entriesOf(ours);
        Map<List<String>, XmlElement> other = entriesOf(theirs);
        Map<List<String>, XmlElement> all = new LinkedHashMap<>(own);
        other.forEach(all::putIfAbsent);
        all.forEach((key, entry) -> {
            boolean removed = old.containsKey(key) && !(own.containsKey(key) && other.containsKey(key));
            if (!removed) {
                merge(xml, Optional.ofNullable(old.get(key)), entry, other.getOrDefault(key, entry));
            }
        });
        xml.end();
    }

    /** An element's children, by what each is about: a part of a source, or else a file of the project. */
    private static Map<List<String>, XmlElement> entriesOf(XmlElement parent) {
        Map<List<String>, XmlElement> entries = new LinkedHashMap<>();
        parent.children()
                .forEach(each -> entries.put(
                        List.of(
                                each.name(),
                                each.attribute("file", each.attribute("path", "")),
                                each.attribute("part", "")),
                        each));
        return entries;
    }
}
