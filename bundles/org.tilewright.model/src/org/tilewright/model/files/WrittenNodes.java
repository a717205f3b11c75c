package org.tilewright.model.files;

import java.util.IdentityHashMap;
import java.util.Map;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EContentAdapter;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Keeps the XML of a document's nodes from one snapshot to the next. A node's is dropped when anything in it changes,
 * and when it leaves the document, since changes are then no longer heard.
 */
@NonNullByDefault({})
final class WrittenNodes extends EContentAdapter {
    final @NonNull Map<@NonNull EObject, @NonNull Written> known = new IdentityHashMap<>();

    @Override
    public void notifyChanged(Notification note) {
        super.notifyChanged(note);
        // Even a touch counts: setting -0.0 over 0.0 is one.
        if (note.getNotifier() instanceof EObject changed) {
            for (EObject at = changed; at != null; at = at.eContainer()) {
                known.remove(at);
            }
        }
    }

    @Override
    protected void unsetTarget(EObject gone) {
        super.unsetTarget(gone);
        known.remove(gone);
    }
}
