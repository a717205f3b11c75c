package org.tilewright.ui.form;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EClass;

/** Names from the model, for people. */
public final class Words {
    private Words() {}

    /** {@code sortByY} becomes "Sort by Y", and {@code hex-flat} "Hex flat". */
    public static String of(String name) {
        String spaced = Arrays.stream(name.split("(?<=[a-z0-9])(?=[A-Z])|-"))
                .map(word -> word.length() == 1 && Character.isUpperCase(word.charAt(0))
                        ? word
                        : word.toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(" "));
        return spaced.isEmpty() ? spaced : Character.toUpperCase(spaced.charAt(0)) + spaced.substring(1);
    }

    /** A number with its noun, such as "1 tile" or "2,000 tiles". */
    public static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    /** A moment in the user's time zone, to the second. */
    public static String time(Instant moment) {
        return DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm:ss", Locale.ENGLISH)
                .format(moment.atZone(ZoneId.systemDefault()));
    }

    /** What people call a kind of component. */
    public static String of(EClass type) {
        return switch (type.getName()) {
            case "Tilemap" -> "Tile Layer";
            case "Instance" -> "Scene Instance";
            case "Label" -> "Text";
            case "RigidBody" -> "Body";
            default -> of(type.getName());
        };
    }
}
