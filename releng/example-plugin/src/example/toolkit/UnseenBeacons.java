package example.toolkit;

import org.eclipse.emf.ecore.EObject;
import org.tilewright.editing.check.Finding;
import org.tilewright.editing.check.Inspection;
import org.tilewright.editing.check.Validator;
import org.tilewright.model.Component;
import org.tilewright.model.components.Components;
import org.tilewright.model.components.Fields;
import org.tilewright.model.tree.Features;
import org.tilewright.model.values.ProblemException;

/** Warns of a Beacon that draws nothing. */
public final class UnseenBeacons implements Validator {
    @Override
    public void check(Inspection file) throws ProblemException {
        for (EObject part : Features.tree(file.document())) {
            if (part instanceof Component beacon && Components.is(beacon, "example.toolkit", "Beacon")) {
                Fields fields = new Fields(beacon);
                if (fields.number("radius") == 0 || fields.color("color").alpha() == 0) {
                    file.report(Finding.Severity.WARNING, beacon, "this beacon cannot be seen");
                }
            }
        }
    }
}
