package org.tilewright.player.link;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One line between the IDE and a game. Any line without the mark is plain output, such as a driver's or Java's own.
 *
 * @param words any text, as the kind describes
 */
public record Message(Kind kind, List<String> words) {
    private static final String MARK = "\u0001";

    /** Paths are from the project's folder. */
    public enum Kind {
        /** To the game: a path, and the text of that file with its unsaved edits. */
        DOCUMENT,
        /** To the game: a scene, and perhaps the x and y at which the player starts. */
        START,
        /** To the game: true or false. */
        PAUSE,
        /** To a paused game: run one tick. */
        TICK,
        /** To the game: whether to outline colliders. */
        OVERLAY,
        /** To the game: whether to stop on errors, then a path, a line and a condition for each breakpoint. */
        BREAKPOINTS,
        /** To stopped Lua: the name of a step. */
        RESUME,
        /** To stopped Lua: a request's number, and the handle of a frame or a value. */
        CHILDREN,
        /** To stopped Lua: a request's number, a frame's handle and some Lua. */
        EVALUATE,
        /** From the game: a line that a script printed. */
        PRINTED,
        /** From the game: a warning, or an error with its traceback. */
        COMPLAINT,
        /** From the game: an error or nothing, then a handle, a name, a path and a line for each frame. */
        STOPPED,
        /** From the game: a request's number, then a name, a value and a handle, or 0, for each variable. */
        REPLY
    }

    public static Message of(Kind kind, Object... words) {
        return new Message(kind, Stream.of(words).map(String::valueOf).toList());
    }

    /** Without its line break. */
    public String toLine() {
        return words.stream()
                .map(word -> " " + Base64.getEncoder().encodeToString(word.getBytes(StandardCharsets.UTF_8)))
                .collect(Collectors.joining("", MARK + kind, ""));
    }

    /** The message that ends a line, and else the line as a complaint. */
    public static Message parse(String line) {
        String[] parts = line.substring(line.indexOf(MARK) + 1).split(" ", -1);
        try {
            return !line.contains(MARK)
                    ? of(Kind.COMPLAINT, line)
                    : new Message(
                            Kind.valueOf(parts[0]),
                            Stream.of(parts)
                                    .skip(1)
                                    .map(word -> new String(Base64.getDecoder().decode(word), StandardCharsets.UTF_8))
                                    .toList());
        } catch (IllegalArgumentException cutShort) {
            return of(Kind.COMPLAINT, line);
        }
    }

    public String text(int index) {
        return words.get(index);
    }

    public int number(int index) {
        return Integer.parseInt(text(index));
    }

    public boolean flag(int index) {
        return Boolean.parseBoolean(text(index));
    }

    /** The words after the first, in groups of a size. */
    public List<Message> groups(int size) {
        return IntStream.range(0, (words.size() - 1) / size)
                .mapToObj(i -> new Message(kind, words.subList(1 + i * size, 1 + (i + 1) * size)))
                .toList();
    }
}
