package org.tilewright.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tilewright.fixtures.Checkout;

/** Each line of {@code cases.lua} gives what Lua 5.2 itself gives. */
class StandardLibraryTest extends PlaygroundTest {
    private static final String FOLDER = "tests/org.tilewright.runtime.tests/lua/";

    @Test
    void everyCaseGivesWhatRealLuaGives() throws IOException, InterruptedException {
        List<String> cases = Files.readAllLines(Checkout.resolve(FOLDER + "cases.lua"));
        String show = "local function show(ok, ...) local all = table.pack(...); for i = 1, all.n do"
                + " all[i] = (tostring(all[i]):gsub('[^ -~]', function(c) return '\\\\' .. c:byte() end)) end;"
                + " print(ok and table.concat(all, ' | ', 1, all.n) or 'fails') end; ";
        Path file = play.project
                .files()
                .fileOf(play.write(
                        "cases.lua",
                        cases.stream()
                                .map(line -> "show(pcall(function() " + line + " end))")
                                .collect(Collectors.joining("\n", show, ""))));
        Process real = new ProcessBuilder("lua5.2", "cases.lua")
                .directory(file.getParent().toFile())
                .redirectErrorStream(true)
                .start();
        List<String> wanted = real.inputReader().lines().toList();
        assertThat(real.waitFor()).as(wanted.toString()).isZero();

        play.game().run(file, List.of(), 20);

        assertThat(play.complaints).isEmpty();
        assertThat(play.printed).hasSameSizeAs(cases);
        assertThat(IntStream.range(0, cases.size())
                        .filter(i -> !play.printed.get(i).equals(wanted.get(i)))
                        .mapToObj(i ->
                                "\n" + cases.get(i) + "\n  gives " + play.printed.get(i) + "\n  not   " + wanted.get(i))
                        .toList())
                .isEmpty();
    }
}
