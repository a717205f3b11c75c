package org.tilewright.ide;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.StatusDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.tilewright.editing.ProjectTemplate;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;

/** Asks for a new project's name and place, and what it starts from. */
final class NewProjectDialog extends StatusDialog {
    private final String firstName;
    private Optional<Path> folder = Optional.empty();
    private ProjectTemplate template = ProjectTemplate.EMPTY;
    private boolean offersTemplates;

    NewProjectDialog(Shell shell, String title, String name) {
        super(shell);
        setTitle(title);
        setHelpAvailable(false);
        setStatusLineAboveButtons(true);
        firstName = name;
    }

    NewProjectDialog withTemplates() {
        offersTemplates = true;
        return this;
    }

    ProjectTemplate template() {
        return template;
    }

    Optional<Path> ask() {
        return open() == OK ? folder : Optional.empty();
    }

    @Override
    @NonNullByDefault({})
    protected Control createDialogArea(Composite parent) {
        Composite area = (Composite) super.createDialogArea(parent);
        ((GridLayout) area.getLayout()).numColumns = 3;
        Text name = field(area, "&Name:", firstName, 2);
        Text place = field(area, "&In folder:", Folders.projects().toString(), 1);
        Button browse = new Button(area, SWT.PUSH);
        browse.setText("&Browse\u2026");
        browse.addListener(
                SWT.Selection,
                event -> Folders.ask(getShell(), "Where to Put the Project", Folders.projects())
                        .map(Path::toString)
                        .ifPresent(place::setText));
        if (offersTemplates) {
            addTemplates(area);
        }
        Listener check = event -> updateStatus(check(name.getText(), place.getText()));
        name.addListener(SWT.Modify, check);
        place.addListener(SWT.Modify, check);
        check.handleEvent(new Event());
        name.selectAll();
        return area;
    }

    private void addTemplates(Composite area) {
        Label label = new Label(area, SWT.NONE);
        label.setText("&Start from:");
        GridDataFactory.swtDefaults()
                .align(SWT.BEGINNING, SWT.BEGINNING)
                .indent(0, 3)
                .applyTo(label);
        Composite choices = new Composite(area, SWT.NONE);
        GridLayoutFactory.fillDefaults().applyTo(choices);
        for (ProjectTemplate each : ProjectTemplate.values()) {
            Button choice = new Button(choices, SWT.RADIO);
            choice.setText(each.label());
            choice.setSelection(each == template);
            choice.addListener(SWT.Selection, event -> template = choice.getSelection() ? each : template);
        }
    }

    private static Text field(Composite area, String label, String value, int span) {
        new Label(area, SWT.NONE).setText(label);
        Text text = new Text(area, SWT.BORDER);
        text.setText(value);
        text.addListener(SWT.FocusIn, event -> text.selectAll());
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .span(span, 1)
                .hint(360, SWT.DEFAULT)
                .applyTo(text);
        return text;
    }

    private IStatus check(String name, String place) {
        try {
            Path wanted = Path.of(place).resolve(AssetPath.named("", name, "").path());
            folder = Optional.of(wanted);
            if (name.isBlank() || !wanted.isAbsolute()) {
                return Status.error("Give a name, and a folder by its full path.");
            }
            return Files.exists(wanted.resolve(ProjectFiles.SETTINGS.path()))
                    ? Status.error("There is a project of that name there.")
                    : new Status(IStatus.OK, NewProjectDialog.class, "");
        } catch (InvalidPathException e) {
            return Status.error(e.getReason());
        }
    }
}
