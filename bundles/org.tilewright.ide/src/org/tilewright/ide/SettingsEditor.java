package org.tilewright.ide;

import java.util.List;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Project;
import org.tilewright.model.values.ProblemException;
import org.tilewright.runtime.Input;
import org.tilewright.ui.ProjectEditor;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;
import org.tilewright.ui.form.Form;
import org.tilewright.ui.form.Row;
import org.tilewright.ui.form.Rows;

/** Edits the project's own settings. */
public final class SettingsEditor extends ProjectEditor {
    @Override
    protected Control createContent(Composite parent, Studio studio, OpenProject project) throws ProblemException {
        project.files().load(path(), Project.class);
        Form form = new Form(parent, studio);
        studio.follow(
                form.control(),
                () -> project.assets()
                        .document(path(), Project.class)
                        .ifPresent(settings -> form.show(new Rows(project.history())
                                .heading("Project")
                                .all(
                                        List.of(settings),
                                        ModelPackage.Literals.PROJECT__IMAGES,
                                        ModelPackage.Literals.PROJECT__STAMPS,
                                        ModelPackage.Literals.PROJECT__IGNORED_PAIRS)
                                .note("An action lists names with spaces between them, from: "
                                        + String.join(" ", Input.KEYS))
                                .heading("Collision Matrix")
                                .add(new Row.Custom("matrix", row -> new CollisionMatrix(row, project)::refresh))
                                .list())),
                Topic.MODEL);
        return form.control();
    }
}
