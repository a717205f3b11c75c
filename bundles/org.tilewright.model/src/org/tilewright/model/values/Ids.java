package org.tilewright.model.values;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.UUID;

/** Makes the ids of nodes, tilesets and sheets: 64 bits in hexadecimal. */
public final class Ids {
    private Ids() {}

    /** An id that nobody else will mint. */
    public static String random() {
        return of(UUID.randomUUID());
    }

    /** The id of something imported, which is the same every time that its source is read. */
    public static String derived(String source, String part) {
        return of(UUID.nameUUIDFromBytes((source + '\0' + part).getBytes(StandardCharsets.UTF_8)));
    }

    private static String of(UUID uuid) {
        return HexFormat.of().toHexDigits(uuid.getMostSignificantBits() ^ uuid.getLeastSignificantBits());
    }
}
