package org.tilewright.render.gl;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What colours quads, compiled for each look when that is first drawn. Compared by identity. */
public final class Shader implements AutoCloseable {
    /** Mesa writes 0:12(5), NVIDIA 0(12), and the others ERROR: 0:12. */
    private static final Pattern PLACE = Pattern.compile("\\b0[:(](\\d+)\\)?(?:\\(\\d+\\))?\\s*:\\s*(.*)");

    private final String source;
    private final Map<List<Object>, Program> programs = new HashMap<>();
    private Optional<Failure> failure = Optional.empty();

    /** @param line of the source, from 1, or 0 if the driver names none */
    public record Failure(int line, String message) {}

    /** @param source an effect's GLSL 1.20, with a {@code main} that sets {@code gl_FragColor} */
    public Shader(String source) {
        this.source = source.replaceAll("\\r\\n?", "\n").replaceFirst("(?m)^[ \\t]*#[ \\t]*version.*", "");
    }

    /** Compiles it for a look if need be, and gives the driver's first complaint. */
    public Optional<Failure> failure(Look look) {
        try {
            if (failure.isEmpty()) {
                program(look);
            }
        } catch (Program.Refused e) {
            failure = Optional.of(explain(String.valueOf(e.getMessage()), (int)
                    Fragments.of(look).lines().count()));
        }
        return failure;
    }

    private Failure explain(String log, int linesBefore) {
        String first = log.lines()
                .filter(line -> line.toLowerCase(Locale.ROOT).contains("error"))
                .findFirst()
                .orElse(log)
                .strip();
        Matcher place = PLACE.matcher(first);
        if (!source.matches("(?s).*\\bmain\\s*\\(.*")) {
            return new Failure(0, "a shader needs a void main() that sets gl_FragColor");
        }
        return place.find()
                ? new Failure(
                        Math.clamp(Integer.parseInt(place.group(1)) - linesBefore, 0, (int)
                                source.lines().count()),
                        place.group(2).replaceFirst("^error:? ?", "").replace("tw_effect", "main"))
                : new Failure(0, first.replace("tw_effect", "main"));
    }

    /** Whether a look that has been compiled reads a uniform. */
    public boolean reads(String uniform) {
        return programs.values().stream().anyMatch(program -> program.has(uniform));
    }

    Program program(Look look) {
        return programs.computeIfAbsent(
                List.of(look.blend(), look.lit()), key -> new Program(Fragments.of(look) + source + "\n"));
    }

    @Override
    public void close() {
        programs.values().forEach(Program::close);
        programs.clear();
    }
}
