package org.tilewright.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.model.values.Numbers;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;

/**
 * A JSON value that knows where it was read, so that a wrong one is reported with its place. A member that is absent
 * reads as null.
 *
 * @param name the member that it is, or is an item of
 * @param value a String, Double or Boolean, a Map or List of these records, an int[] of unsigned numbers, or null
 */
public record Json(String name, @Nullable Object value, Path file, int line) {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(XmlReader.MAX_DEPTH)
                    .maxStringLength((int) XmlReader.MAX_BYTES)
                    .build())
            .build();

    /** Reads bytes that came from a file, which is named in messages and not opened. */
    public static Json read(byte[] bytes, Path file) throws ProblemException {
        try (JsonParser parser = FACTORY.createParser(bytes)) {
            try {
                if (parser.nextToken() == null) {
                    throw new ProblemException(file, 0, "the file is empty");
                }
                Json json = next(parser, "the file", file);
                if (parser.nextToken() != null) {
                    throw new ProblemException(
                            file, parser.currentLocation().getLineNr(), "not valid JSON: more follows its end");
                }
                return json;
            } catch (JsonProcessingException e) {
                // What follows the cause is advice for programmers.
                String cause = e.getOriginalMessage()
                        .replaceFirst("(?s)( \\(start marker| \\(for |, from `|: enable `).*", "");
                throw new ProblemException(file, parser.currentLocation().getLineNr(), "not valid JSON: " + cause);
            }
        } catch (IOException e) {
            throw new ProblemException(file, e);
        }
    }

    private static Json next(JsonParser parser, String name, Path file) throws IOException {
        int line = parser.currentTokenLocation().getLineNr();
        Object value = switch (parser.currentToken()) {
            case START_OBJECT -> {
                Map<String, Json> members = new LinkedHashMap<>();
                while (parser.nextToken() == JsonToken.FIELD_NAME) {
                    String key = parser.currentName();
                    parser.nextToken();
                    members.put(key, next(parser, key, file));
                }
                yield members;
            }
            case START_ARRAY -> array(parser, name, file, line);
            case VALUE_STRING -> parser.getText();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            default -> null;
        };
        return new Json(name, value, file, line);
    }

    /** A map's cells are millions of numbers, so those take four bytes each. */
    private static Object array(JsonParser parser, String name, Path file, int line) throws IOException {
        int[] numbers = new int[4];
        int count = 0;
        while (parser.nextToken() == JsonToken.VALUE_NUMBER_INT && parser.getLongValue() >>> Integer.SIZE == 0) {
            numbers = count < numbers.length ? numbers : Arrays.copyOf(numbers, 2 * count);
            numbers[count++] = (int) parser.getLongValue();
        }
        numbers = Arrays.copyOf(numbers, count);
        if (parser.currentToken() == JsonToken.END_ARRAY) {
            return numbers;
        }
        List<Json> items = new ArrayList<>(new Json(name, numbers, file, line).items());
        for (; parser.currentToken() != JsonToken.END_ARRAY; parser.nextToken()) {
            items.add(next(parser, name, file));
        }
        return items;
    }

    public boolean isNull() {
        return value == null;
    }

    public boolean isObject() {
        return value instanceof Map;
    }

    public boolean isArray() {
        return value instanceof List || value instanceof int[];
    }

    public Json get(String key) {
        return value instanceof Map<?, ?> members && members.get(key) instanceof Json found
                ? found
                : new Json(key, null, file, line);
    }

    /** This, or if it is null the other. */
    public Json or(Json other) {
        return isNull() ? other : this;
    }

    /** An object's members, in order. Null has none. */
    public List<Json> members() throws ProblemException {
        return isNull() ? List.of() : cast(as(Map.class, "an object").values());
    }

    /** An array's items. Null has none. */
    public List<Json> items() throws ProblemException {
        if (value instanceof int[] numbers) {
            return Arrays.stream(numbers)
                    .mapToObj(each -> new Json(name, (double) Integer.toUnsignedLong(each), file, line))
                    .toList();
        }
        return isNull() ? List.of() : cast(as(List.class, "an array"));
    }

    private static List<Json> cast(Collection<?> values) {
        return values.stream().map(Json.class::cast).toList();
    }

    public Json item(int index) throws ProblemException {
        List<Json> items = items();
        return index < items.size() ? items.get(index) : new Json(name, null, file, line);
    }

    /** An array of 32-bit numbers, written with or without a sign. To read only. */
    public int[] ints() throws ProblemException {
        if (value instanceof int[] numbers) {
            return numbers;
        }
        List<Json> items = items();
        int[] numbers = new int[items.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = (int) items.get(i).integral(Integer.MIN_VALUE, 0xFFFFFFFFL);
        }
        return numbers;
    }

    /** A string, or a number or a boolean as it would be written. */
    public String text() throws ProblemException {
        if (value instanceof Double number && Double.isFinite(number)) {
            return Numbers.format(number);
        }
        return value instanceof Boolean flag ? flag.toString() : as(String.class, "text");
    }

    public String text(String fallback) throws ProblemException {
        return isNull() ? fallback : text();
    }

    public boolean flag(boolean fallback) throws ProblemException {
        return isNull() ? fallback : as(Boolean.class, "true or false");
    }

    public double number(double min, double max) throws ProblemException {
        double number = as(Double.class, "a number");
        if (number < min || number > max) {
            throw expected("a number from " + Numbers.format(min) + " to " + Numbers.format(max));
        }
        return number;
    }

    public double number(double min, double max, double fallback) throws ProblemException {
        return isNull() ? fallback : number(min, max);
    }

    public int whole(int min, int max) throws ProblemException {
        return (int) integral(min, max);
    }

    public int whole(int min, int max, int fallback) throws ProblemException {
        return isNull() ? fallback : whole(min, max);
    }

    private long integral(long min, long max) throws ProblemException {
        double number = number(min, max);
        if (number != Math.rint(number)) {
            throw expected("a whole number");
        }
        return (long) number;
    }

    /** Text, through a parser whose {@link IllegalArgumentException} says what it expects. */
    public <T> T parsed(Function<String, T> parser) throws ProblemException {
        try {
            return parser.apply(text());
        } catch (IllegalArgumentException e) {
            throw problem("\"" + name + "\": " + e.getMessage());
        }
    }

    public ProblemException problem(String message) {
        return new ProblemException(file, line, message);
    }

    private <T> T as(Class<T> type, String what) throws ProblemException {
        if (!type.isInstance(value)) {
            throw expected(what);
        }
        return Objects.requireNonNull(type.cast(value));
    }

    private ProblemException expected(String what) {
        return problem("\"" + name + "\"" + (isNull() ? " is missing" : "") + ": expected " + what);
    }
}
