package org.tilewright.ui;

import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jface.action.IStatusLineManager;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.StatusLineContributionItem;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.IConsole;
import org.eclipse.ui.console.IConsoleConstants;
import org.eclipse.ui.console.MessageConsole;
import org.eclipse.ui.console.MessageConsoleStream;
import org.tilewright.model.values.Problem;
import org.tilewright.model.xml.XmlWriter;

/** The ways of telling the user something: the status line, the Console and dialogs. Their text is never markup. */
public final class Messages {
    private static final String TITLE = "Tilewright";
    private static final int KEPT_CHARACTERS = 200_000;

    private final Studio studio;
    private final StatusLineContributionItem place = new StatusLineContributionItem("org.tilewright.place", 44);
    private Optional<IStatusLineManager> statusLine = Optional.empty();
    private Optional<MessageConsoleStream> stream = Optional.empty();

    Messages(Studio studio) {
        this.studio = studio;
    }

    /** Takes over the window's status line. */
    public void install(IStatusLineManager manager) {
        statusLine = Optional.of(manager);
        place.setText(" ");
        manager.add(place);
    }

    public void say(String text) {
        statusLine.ifPresent(manager -> manager.setMessage(text));
    }

    /** Shows where the pointer is. */
    public void showPlace(String text) {
        place.setText(text.isEmpty() ? " " : text);
    }

    public void log(String line) {
        console();
        stream.orElseThrow().println(line);
    }

    /** Tells how some long work ended. Its notes go into the Console, above the outcome, and that comes into sight. */
    public void report(String outcome, Stream<String> notes) {
        notes.forEach(note -> log("    " + note));
        log(outcome);
        showConsole();
        say(outcome);
    }

    /** Also in place of Problems while that has the keyboard, which showing a view leaves alone. */
    public void showConsole() {
        studio.showView(IConsoleConstants.ID_CONSOLE_VIEW).ifPresent(studio.page()::bringToTop);
    }

    /** The one page of the Console. */
    public MessageConsole console() {
        if (stream.isEmpty()) {
            // A name would take one of the view's few lines.
            MessageConsole made = new MessageConsole("", null);
            made.setWaterMarks(KEPT_CHARACTERS, 2 * KEPT_CHARACTERS);
            made.addPatternMatchListener(new ConsoleLinks(studio, made));
            ConsolePlugin.getDefault().getConsoleManager().addConsoles(new IConsole[] {made});
            stream = Optional.of(made.newMessageStream());
        }
        return stream.get().getConsole();
    }

    /** A problem with its file named from the project's folder, if it lies there. */
    public String describe(Problem problem) {
        return studio.project()
                .map(project -> project.files().describe(problem))
                .orElse(problem.toString());
    }

    public void fail(Problem problem) {
        log(describe(problem));
        MessageDialog.openError(studio.shell(), TITLE, literal(describe(problem)));
    }

    /** The index of the answer chosen, of which the first is the default, or -1 if the dialog was closed. */
    public int ask(String title, String question, String... answers) {
        return new MessageDialog(studio.shell(), title, null, literal(question), MessageDialog.QUESTION, 0, answers)
                .open();
    }

    /** Asks for a name, which is never blank. A check says what is wrong with one, if anything. */
    public Optional<String> askName(String title, String initial, Function<String, Optional<String>> check) {
        InputDialog dialog = new InputDialog(studio.shell(), title, "Name:", initial, text -> {
            Optional<String> fault = text.isBlank()
                    ? Optional.of("")
                    : XmlWriter.canHold(text) ? check.apply(text.strip()) : Optional.of("No control characters.");
            return fault.isPresent() ? literal(fault.get()) : null;
        });
        return dialog.open() == Window.OK ? Optional.of(dialog.getValue().strip()) : Optional.empty();
    }

    /** Text for a label, a button or a menu, which would take an ampersand for a mnemonic. */
    public static String literal(String text) {
        return LegacyActionTools.escapeMnemonics(text);
    }
}
