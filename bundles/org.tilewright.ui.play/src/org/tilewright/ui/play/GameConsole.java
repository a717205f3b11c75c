package org.tilewright.ui.play;

import org.eclipse.swt.graphics.Color;
import org.eclipse.ui.console.MessageConsole;
import org.eclipse.ui.console.MessageConsoleStream;
import org.tilewright.player.link.Message;
import org.tilewright.ui.Studio;

/** Shows in the Console what a game prints, and its errors. */
final class GameConsole {
    private final Studio studio;
    private final MessageConsoleStream printed;
    private final MessageConsoleStream complaints;
    private final MessageConsoleStream notes;

    GameConsole(Studio studio) {
        this.studio = studio;
        MessageConsole console = studio.messages().console();
        printed = console.newMessageStream();
        complaints = console.newMessageStream();
        complaints.setColor(new Color(229, 86, 75));
        notes = console.newMessageStream();
        notes.setColor(new Color(132, 142, 156));
    }

    /** Clears the last game's output away. */
    void begin(String text) {
        studio.messages().console().clearConsole();
        studio.messages().showConsole();
        note(text);
    }

    void note(String text) {
        notes.println(text);
    }

    /** Says whether it was output. Any thread may call it, and waits if the Console is far behind. */
    boolean show(Message message) {
        boolean complaint = message.kind() == Message.Kind.COMPLAINT;
        boolean output = complaint || message.kind() == Message.Kind.PRINTED;
        if (output) {
            (complaint ? complaints : printed).println(message.text(0));
        }
        return output;
    }
}
