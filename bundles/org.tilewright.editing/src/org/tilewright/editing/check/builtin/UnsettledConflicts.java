package org.tilewright.editing.check.builtin;

import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.tilewright.editing.check.Finding;
import org.tilewright.editing.check.Inspection;
import org.tilewright.editing.check.Validator;
import org.tilewright.editing.merge.Dispute;
import org.tilewright.editing.paint.CellSet;
import org.tilewright.model.Document;
import org.tilewright.model.values.ProblemException;

/** Lists what merges have left for the user to settle. */
public final class UnsettledConflicts implements Validator {
    @Override
    public void check(Inspection file) throws ProblemException {
        Document document = file.document();
        for (Dispute dispute : Dispute.in(document)) {
            file.report(
                    Finding.Severity.ERROR,
                    dispute.node().map(EObject.class::cast).or(dispute::subject).orElse(document),
                    Optional.of(dispute.cells())
                            .filter(cells -> !cells.isEmpty())
                            .map(CellSet::first),
                    "conflict: " + dispute.description());
        }
    }
}
