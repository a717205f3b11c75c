package org.tilewright.ide;

import java.util.List;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.InputAction;
import org.tilewright.model.ModelPackage.Literals;
import org.tilewright.model.Project;
import org.tilewright.model.tree.InputActions;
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
                        .ifPresent(settings -> form.show(rowsOf(project, settings))),
                Topic.MODEL);
        return form.control();
    }

    private static List<Row> rowsOf(OpenProject project, Project settings) {
        List<Project> owner = List.of(settings);
        Rows rows = new Rows(project.history())
                .heading("Project")
                .all(
                        owner,
                        Literals.PROJECT__IMAGES,
                        Literals.PROJECT__STAMPS,
                        Literals.PROJECT__ACTIONS,
                        Literals.PROJECT__IGNORED_PAIRS)
                .contents(owner, Literals.PROJECT__ACTIONS);
        for (InputAction usual : InputActions.unlisted(settings)) {
            rows.buttons(rows.edit(
                    "add",
                    "Change the Keys of " + usual.getName(),
                    () -> settings.getActions().add(usual)));
        }
        return rows.note("An action lists names with spaces between them, from: " + String.join(" ", Input.KEYS))
                .heading("Collision Matrix")
                .add(new Row.Custom("matrix", row -> new CollisionMatrix(row, project)::refresh))
                .list();
    }
}
