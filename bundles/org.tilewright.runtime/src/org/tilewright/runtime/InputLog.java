package org.tilewright.runtime;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.values.ProblemException;

/**
 * What was pressed before each tick, as lines such as {@code 12 down Space}, {@code 20 up Space}, {@code 7 mouse 3 4},
 * {@code 9 axis LeftStickUp 0.75}.
 */
public final class InputLog {
    private static final Pattern LINE =
            Pattern.compile("(\\d{1,15})\\s+(?:(down|up)\\s+(\\w+)|mouse\\s+(-?\\d{1,9})\\s+(-?\\d{1,9})"
                    + "|axis\\s+(\\w+)\\s+(0(?:\\.\\d{1,9})?|1(?:\\.0{1,9})?)|end)");

    private static final String STORAGE = "storage ";

    private final SortedMap<Long, List<MatchResult>> events = new TreeMap<>();

    /** The game's save data when the run began. */
    private String saved = "{}";

    private boolean replay;

    public static InputLog read(Path file) throws ProblemException {
        List<String> lines;
        try {
            lines = Files.readAllLines(file);
        } catch (IOException e) {
            throw new ProblemException(file, e);
        }
        InputLog log = new InputLog();
        log.replay = true;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).replaceAll("^\uFEFF|#.*", "").strip();
            try {
                if (line.startsWith(STORAGE)) {
                    log.saved = lines.get(i).substring(lines.get(i).indexOf(STORAGE) + STORAGE.length());
                } else if (!line.isEmpty()) {
                    log.add(line);
                }
            } catch (IllegalArgumentException e) {
                throw new ProblemException(file, i + 1, String.valueOf(e.getMessage()));
            }
        }
        return log;
    }

    /** @throws IllegalArgumentException whose message says what is accepted */
    public void add(String line) {
        Matcher event = LINE.matcher(line);
        if (!event.matches()) {
            throw new IllegalArgumentException(
                    "expected a tick, and then down KEY, up KEY, mouse X Y, axis NAME AMOUNT (from 0 to 1) or end");
        }
        if (event.group(3) != null && !Input.isKey(event.group(3))) {
            throw new IllegalArgumentException(event.group(3) + " is not one of " + String.join(" ", Input.KEYS));
        }
        if (event.group(6) != null && Input.AXES.stream().noneMatch(event.group(6)::equalsIgnoreCase)) {
            throw new IllegalArgumentException(event.group(6) + " is not one of " + String.join(" ", Input.AXES));
        }
        events.computeIfAbsent(Long.valueOf(event.group(1)), tick -> new ArrayList<>())
                .add(event.toMatchResult());
    }

    /** The ticks that it takes to play all of this. */
    public long length() {
        return events.isEmpty()
                ? 0
                : events.lastKey()
                        + (events.lastEntry().getValue().getLast().group().endsWith("end") ? 0 : 1);
    }

    /**
     * Gives a game the events of its next tick, and runs that. A replay starts from the save data that was recorded,
     * and leaves the user's alone.
     */
    public void tick(Game game) {
        if (game.ticks() == 0 && replay) {
            game.storage.isolate(saved);
        }
        // A replay reads it at the same moment as the recording did, so that tables get the same serial numbers.
        if (game.ticks() == 0) {
            saved = game.storage.text();
        }
        for (MatchResult event : events.getOrDefault(game.ticks(), List.of())) {
            if (event.group(2) != null) {
                game.input().set(event.group(3), event.group(2).equals("down"));
            } else if (event.group(6) != null) {
                game.input().push(event.group(6), Double.parseDouble(event.group(7)));
            } else if (event.group(4) != null) {
                game.input().moveMouse(Integer.parseInt(event.group(4)), Integer.parseInt(event.group(5)));
            }
        }
        game.tick();
    }

    /** Writes the events of a run that lasted some ticks. */
    public void write(Path file, long ticks) throws ProblemException {
        String text = events.headMap(ticks).values().stream()
                .flatMap(List::stream)
                .map(event -> event.group() + "\n")
                .filter(line -> !line.endsWith("end\n"))
                .collect(Collectors.joining("", saved.equals("{}") ? "" : STORAGE + saved + "\n", ticks + " end\n"));
        AtomicFiles.replace(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }
}
