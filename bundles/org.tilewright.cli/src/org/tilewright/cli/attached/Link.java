package org.tilewright.cli.attached;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.tilewright.player.link.Message;

/** The standard streams, as messages. Any thread may use it. */
final class Link {
    private final PrintStream out = System.out;
    private final BlockingQueue<Message> inbox = new LinkedBlockingQueue<>();

    /** The game ends with the IDE, whatever it is doing then. */
    Link() {
        Thread.ofPlatform().daemon().start(() -> {
            try {
                new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
                        .lines()
                        .map(Message::parse)
                        .forEach(inbox::add);
            } finally {
                Runtime.getRuntime().halt(0);
            }
        });
    }

    void send(Message message) {
        out.println(message.toLine());
    }

    void complain(Object text) {
        send(Message.of(Message.Kind.COMPLAINT, text));
    }

    /** Waits for the next. */
    Message take() {
        try {
            return inbox.take();
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Those that have arrived. */
    List<Message> drain() {
        List<Message> all = new ArrayList<>();
        inbox.drainTo(all);
        return all;
    }
}
