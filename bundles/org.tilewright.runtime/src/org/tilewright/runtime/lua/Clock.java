package org.tilewright.runtime.lua;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.luaj.vm2.Globals;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;

/** The {@code os} library, which only tells the time. */
final class Clock {
    private static final List<String> FIELDS = List.of("year", "month", "day", "hour", "min", "sec");
    private static final Pattern DIRECTIVE = Pattern.compile("%(.?)");

    /** C's letters, each followed by Java's pattern. */
    private static final List<String> PATTERNS = List.of(
            "aEEE",
            "AEEEE",
            "bMMM",
            "BMMMM",
            "cEEE MMM ppd HH:mm:ss yyyy",
            "ddd",
            "Fyyyy-MM-dd",
            "HHH",
            "Ihh",
            "jDDD",
            "mMM",
            "Mmm",
            "pa",
            "Sss",
            "THH:mm:ss",
            "xMM/dd/yy",
            "XHH:mm:ss",
            "yyy",
            "Yyyyy",
            "%'%'");

    private Clock() {}

    static void install(Globals globals) {
        LuaTable os = new LuaTable();
        long start = System.nanoTime();
        Basics.put(
                os,
                "time",
                in -> LuaValue.valueOf(
                        (double) (in.isnil(1) ? Instant.now() : instant(in.checktable(1))).getEpochSecond()));
        Basics.put(os, "clock", in -> LuaValue.valueOf((System.nanoTime() - start) / 1e9));
        Basics.put(os, "difftime", in -> LuaValue.valueOf(in.checkdouble(1) - in.optdouble(2, 0)));
        Basics.put(
                os,
                "date",
                in -> date(
                        in.optjstring(1, "%c"), in.isnil(2) ? Instant.now() : Instant.ofEpochSecond(in.checklong(2))));
        globals.set("os", os);
    }

    private static Instant instant(LuaTable date) {
        return LocalDateTime.of(date.get("year").checkint(), 1, 1, 0, 0)
                .plusMonths(date.get("month").checkint() - 1)
                .plusDays(date.get("day").checkint() - 1)
                .plusHours(date.get("hour").optint(12))
                .plusMinutes(date.get("min").optint(0))
                .plusSeconds(date.get("sec").optint(0))
                .atZone(ZoneId.systemDefault())
                .toInstant();
    }

    private static LuaValue date(String given, Instant instant) {
        ZonedDateTime time = instant.atZone(given.startsWith("!") ? ZoneOffset.UTC : ZoneId.systemDefault());
        String format = given.replaceFirst("^!", "");
        if (format.startsWith("*t")) {
            int[] values = {
                time.getYear(),
                time.getMonthValue(),
                time.getDayOfMonth(),
                time.getHour(),
                time.getMinute(),
                time.getSecond()
            };
            LuaTable table = Values.table(
                    "wday",
                    time.getDayOfWeek().getValue() % 7 + 1,
                    "yday",
                    time.getDayOfYear(),
                    "isdst",
                    time.getZone().getRules().isDaylightSavings(instant));
            IntStream.range(0, values.length).forEach(i -> table.set(FIELDS.get(i), values[i]));
            return table;
        }
        return Formats.lua(DIRECTIVE
                .matcher(format)
                .replaceAll(found -> PATTERNS.stream()
                        .filter(each -> each.substring(0, 1).equals(found.group(1)))
                        .findFirst()
                        .map(each -> time.format(DateTimeFormatter.ofPattern(each.substring(1), Locale.ENGLISH)))
                        .orElseThrow(() -> new LuaError(
                                "bad argument #1 to 'date' (invalid conversion specifier '" + found.group() + "')"))));
    }
}
