package org.tilewright.ui.form;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.Platform;
import org.eclipse.emf.ecore.EClass;
import org.tilewright.model.Component;
import org.tilewright.model.components.Components;
import org.tilewright.ui.Studio;

/** The sections that plugins contribute. A component without one shows all its values. */
public final class Sections {
    private final Map<EClass, Section> known = new HashMap<>();

    public void addTo(Rows rows, List<Component> alike, Studio studio) {
        try {
            known.computeIfAbsent(alike.getFirst().eClass(), Sections::find).addTo(rows, alike, studio);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            rows.note("The section for this component, from "
                    + alike.getFirst().eClass().getEPackage().getName() + ", failed: " + e);
        }
    }

    private static Section find(EClass type) {
        for (IConfigurationElement element :
                Platform.getExtensionRegistry().getConfigurationElementsFor("org.tilewright.ui.sections")) {
            if (Components.isFor(element, type)) {
                try {
                    return (Section) element.createExecutableExtension("class");
                } catch (CoreException | ClassCastException e) {
                    return (rows, alike, studio) ->
                            rows.all(alike).note(element.getContributor().getName() + " failed: " + e.getMessage());
                }
            }
        }
        return (rows, alike, studio) -> rows.all(alike);
    }
}
