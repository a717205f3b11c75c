package org.tilewright.ui.form;

import java.util.List;
import org.tilewright.model.Component;
import org.tilewright.ui.Studio;

/** A component's rows in the Inspector, under its heading. The {@code org.tilewright.ui.sections} point takes these. */
public interface Section {
    /**
     * Called on the UI thread whenever the selection or the model has changed.
     *
     * @param alike one component of the section's class from each selected node
     */
    void addTo(Rows rows, List<Component> alike, Studio studio);
}
