package org.tilewright.editing.merge;

import java.util.List;
import org.tilewright.assets.Assets;
import org.tilewright.model.Document;
import org.tilewright.model.Scene;

/**
 * Brings the changes that another side made since a common base into a document. Where both sides changed one thing
 * differently ours stays, and the other's is kept as a conflict.
 */
public final class Merge {
    private Merge() {}

    /**
     * Changes ours in place, and only where it must, so it can run inside an undoable step. The other two are only
     * read. Merging the same change twice does nothing more.
     *
     * @param assets has the terrains by which tiles are fitted where the two sides' painting meets
     * @return the conflicts that this found and stored, in words
     */
    public static List<String> into(Document ours, Document base, Document theirs, Assets assets) {
        if (ours.eClass() != base.eClass() || ours.eClass() != theirs.eClass()) {
            throw new IllegalArgumentException("the documents are of different kinds");
        }
        Findings findings = new Findings();
        ValueMerge values = new ValueMerge(findings, assets);
        values.merge(ours, base, theirs);
        if (ours instanceof Scene scene) {
            new NodeMerge(scene, (Scene) base, (Scene) theirs, values, findings).run();
        }
        return findings.finish(ours);
    }
}
