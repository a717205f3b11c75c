package org.tilewright.format;

import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import org.tilewright.model.Document;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;

/**
 * What an importer made. Paths are wishes: one that is taken by a different file is numbered, and every reference to it
 * follows.
 *
 * @param documents scenes and tilesets, in no resource, each after those that it refers to
 * @param copies the images to bring into the project
 * @param notes what could not be carried over, or was changed on the way
 */
public record ImportResult(
        SequencedMap<AssetPath, Document> documents, Map<AssetPath, byte[]> copies, List<Problem> notes) {}
