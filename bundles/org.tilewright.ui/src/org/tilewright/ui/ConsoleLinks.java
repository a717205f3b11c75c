package org.tilewright.ui;

import java.nio.file.Files;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.ui.console.IHyperlink;
import org.eclipse.ui.console.IPatternMatchListener;
import org.eclipse.ui.console.PatternMatchEvent;
import org.eclipse.ui.console.TextConsole;
import org.tilewright.model.values.AssetPath;

/** Makes each {@code file:line} of the project that starts a line of the Console a link. */
@NonNullByDefault({})
final class ConsoleLinks implements IPatternMatchListener {
    private final Studio studio;
    private final TextConsole console;

    ConsoleLinks(Studio studio, TextConsole console) {
        this.studio = studio;
        this.console = console;
    }

    @Override
    public String getPattern() {
        return "(?<=^|^\\t)[^\\s:][^:\\n]{0,300}\\.\\w+:\\d{1,7}(?=:)";
    }

    @Override
    public int getCompilerFlags() {
        return Pattern.MULTILINE;
    }

    @Override
    public String getLineQualifier() {
        return null;
    }

    @Override
    public void matchFound(PatternMatchEvent event) {
        try {
            String[] place = console.getDocument()
                    .get(event.getOffset(), event.getLength())
                    .split(":");
            AssetPath path = AssetPath.parse(place[0]);
            if (studio.project()
                    .filter(project -> Files.exists(project.files().fileOf(path)))
                    .isPresent()) {
                console.addHyperlink(
                        new Link(studio, path, Integer.parseInt(place[1])), event.getOffset(), event.getLength());
            }
        } catch (BadLocationException | IllegalArgumentException | IndexOutOfBoundsException notInTheProject) {
            return;
        }
    }

    @Override
    public void connect(TextConsole given) {}

    @Override
    public void disconnect() {}

    private record Link(Studio studio, AssetPath path, int line) implements IHyperlink {
        @Override
        public void linkActivated() {
            studio.editors().open(path, line);
        }

        @Override
        public void linkEntered() {}

        @Override
        public void linkExited() {}
    }
}
