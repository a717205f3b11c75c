package org.tilewright.aseprite;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.tilewright.model.values.ProblemException;

/**
 * What the artist attached to a sprite, a layer, a tileset, a tile or a slice.
 *
 * @param properties each a Boolean, Long, Double or String, or a List or Map of such values
 */
public record UserData(String text, Map<String, Object> properties) {
    public static final UserData NONE = new UserData("", Map.of());
    private static final int MAX_DEPTH = 32;

    /** Properties that belong to extensions are passed over. */
    static UserData read(Input in) throws ProblemException {
        int flags = in.int32();
        String text = (flags & 1) != 0 ? in.text() : "";
        in.skip((flags & 2) != 0 ? 4 : 0);
        Map<String, Object> own = new LinkedHashMap<>();
        if ((flags & 4) != 0) {
            in.skip(4);
            for (int maps = in.count(); maps > 0; maps--) {
                boolean isUsers = in.int32() == 0;
                Map<String, Object> map = map(in, 0);
                own.putAll(isUsers ? map : Map.of());
            }
        }
        return new UserData(text, own);
    }

    private static Map<String, Object> map(Input in, int depth) throws ProblemException {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int count = in.count(); count > 0; count--) {
            map.put(in.text(), value(in, in.word(), depth));
        }
        return map;
    }

    private static Object value(Input in, int type, int depth) throws ProblemException {
        if (depth > MAX_DEPTH) {
            throw in.problem("properties are nested deeper than the limit of " + MAX_DEPTH);
        }
        return switch (type) {
            case 1 -> in.octet() != 0;
            case 2 -> (long) (byte) in.octet();
            case 3 -> (long) in.octet();
            case 4 -> (long) (short) in.word();
            case 5 -> (long) in.word();
            case 6 -> (long) in.int32();
            case 7 -> Integer.toUnsignedLong(in.int32());
            case 8, 9 -> in.int64();
            case 10 -> in.int32() / 65536.0;
            case 11 -> Double.valueOf(Float.toString(Float.intBitsToFloat(in.int32())));
            case 12 -> Double.longBitsToDouble(in.int64());
            case 13 -> in.text();
            case 14 -> numbers(in, "x", "y");
            case 15 -> numbers(in, "width", "height");
            case 16 -> numbers(in, "x", "y", "width", "height");
            case 17 -> list(in, depth + 1);
            case 18 -> map(in, depth + 1);
            case 19 -> new UUID(Long.reverseBytes(in.int64()), Long.reverseBytes(in.int64())).toString();
            default -> throw in.problem("a property has the unknown type " + type);
        };
    }

    private static Map<String, Object> numbers(Input in, String... names) throws ProblemException {
        Map<String, Object> map = new LinkedHashMap<>();
        for (String name : names) {
            map.put(name, (long) in.int32());
        }
        return map;
    }

    private static List<Object> list(Input in, int depth) throws ProblemException {
        List<Object> list = new ArrayList<>();
        int count = in.count();
        int type = in.word();
        while (list.size() < count) {
            list.add(value(in, type == 0 ? in.word() : type, depth));
        }
        return list;
    }
}
