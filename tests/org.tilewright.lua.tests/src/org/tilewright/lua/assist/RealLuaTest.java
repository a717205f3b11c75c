package org.tilewright.lua.assist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.luaj.vm2.compiler.LuaC;
import org.tilewright.fixtures.Seeded;
import org.tilewright.lua.project.LuaProject;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Fault;
import org.tilewright.lua.syntax.Span;
import org.tilewright.model.values.ProblemException;

/** Against the sources of Debian's lua-penlight and luarocks, and against LuaJ's own parser. */
class RealLuaTest {
    private static final Path SOURCES = Path.of("/usr/share/lua/5.2");
    private static final List<String> SPLINTERS = List.of(
            "end",
            "do",
            "(",
            ")",
            "{",
            "}",
            "[",
            "]",
            "[[",
            "]]",
            "'",
            "\"",
            "\\",
            "=",
            ",",
            ".",
            ":",
            "::",
            "...",
            "--",
            "break",
            "return",
            "goto a",
            "::a::",
            "local",
            "function",
            "0x",
            "1e",
            "é",
            "\n",
            ";",
            "-",
            "not",
            "until");
    private static final LuaProject PROJECT = new LuaProject(SOURCES, Typed.LIBRARY);
    private static List<Chunk> scripts = List.of();

    @BeforeAll
    static void read() throws ProblemException {
        Assumptions.assumeTrue(
                Files.isDirectory(SOURCES.resolve("pl")) && Files.isDirectory(SOURCES.resolve("luarocks")),
                "needs lua-penlight and luarocks");
        assertThat(PROJECT.refresh()).isEmpty();
        scripts = PROJECT.paths().stream()
                .filter(path -> path.path().matches("(pl|luarocks)/.*"))
                .map(path -> PROJECT.script(path).orElseThrow())
                .toList();
        assertThat(scripts).hasSizeGreaterThan(100);
    }

    private static boolean compiles(String text) {
        try {
            LuaC.instance.compile(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "test");
            return true;
        } catch (IOException | RuntimeException e) {
            return false;
        }
    }

    @Test
    void whatLuaJCompilesHasNoErrorAndTheRestHas() {
        for (Chunk script : scripts) {
            List<Finding> errors =
                    Findings.in(PROJECT, script).stream().filter(Finding::error).toList();
            assertThat(errors.isEmpty()).as("%s %s", script.path(), errors).isEqualTo(compiles(script.text()));
        }
    }

    @Seeded(3)
    void theParserAgreesWithLuaJOnMutations(Random random) {
        int rounds = Integer.getInteger("mutations", 600);
        int valid = 0;
        for (int round = 0; round < rounds; round++) {
            Chunk script = scripts.get(random.nextInt(scripts.size()));
            Span token = script.tokens.span(random.nextInt(script.tokens.count()));
            int inside = token.start() + random.nextInt(token.length() + 1);
            String splinter = SPLINTERS.get(random.nextInt(SPLINTERS.size()));
            Edit edit = switch (random.nextInt(5)) {
                case 0 -> new Edit(token, "");
                case 1 -> new Edit(token, " " + splinter + " ");
                case 2 -> new Edit(token, script.text(script.tokens.span(random.nextInt(script.tokens.count()))));
                case 3 -> new Edit(new Span(inside, inside), splinter);
                default ->
                    new Edit(new Span(inside, Math.min(script.text().length(), inside + random.nextInt(40))), "");
            };
            String text = Edit.apply(script.text(), List.of(edit));
            List<Fault> faults = new Chunk(script.path(), text).faults;
            assertThat(faults.isEmpty())
                    .as(
                            "%s near %s: %s",
                            script.path(),
                            text.substring(
                                    Math.max(0, token.start() - 40), Math.min(text.length(), token.start() + 60)),
                            faults)
                    .isEqualTo(compiles(text));
            valid += faults.isEmpty() ? 1 : 0;
        }
        assertThat(valid).isBetween(rounds / 10, rounds * 9 / 10);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "goto a; local x; ::a:: print(x)",
                "goto a; local x; ::a:: ;",
                "do goto a end ::a::",
                "goto a; do ::a:: end",
                "::a:: ::a::",
                "::a:: do ::a:: end",
                "::a:: function f() goto a end",
                "repeat goto a; local x; ::a:: until x",
                "while 1 do f(function() break end) end",
                "function f() return ... end",
                "x = '\\300'",
                "x = '\\xg'",
                "x = '\\z\n a'",
                "x = 1..2",
                "x = 0x1p4",
                "x = 3 // 2",
                "(a) = 1",
                "f() = 1",
                "#!/bin/lua\nx = 1",
                "return;;",
                "x = [==[ ]] ]==]",
                "x = [[ [[ ]]",
                "x = [=",
                "for a = 1 do end",
                "x = 1x = 2",
                "x = '\\q'"
            })
    void theParserAgreesWithLuaJOnCorners(String text) {
        assertThat(Typed.of(text).chunk().faults.isEmpty()).isEqualTo(compiles(text));
    }

    @Seeded(2)
    void everyQuestionHasAnAnswerInAScriptThatIsCutOff(Random random) {
        int answers = 0;
        for (int round = 0; round < Integer.getInteger("mutations", 150); round++) {
            Chunk whole = scripts.get(random.nextInt(scripts.size()));
            int cut = whole.tokens.end(random.nextInt(Math.min(1500, whole.tokens.count())));
            Chunk chunk = new Chunk(whole.path(), whole.text().substring(0, cut));
            answers += Completion.at(PROJECT, chunk, cut).size()
                    + Findings.in(PROJECT, chunk).size()
                    + Outline.of(chunk).size()
                    + Outline.folds(chunk).size()
                    + Navigation.definitions(PROJECT, chunk, cut).size()
                    + Hover.at(PROJECT, chunk, cut).stream().count()
                    + Hint.at(PROJECT, chunk, cut).stream().count()
                    + (round % 10 == 0
                            ? Navigation.references(PROJECT, chunk, cut).size()
                            : 0);
        }
        assertThat(answers).isPositive();
    }

    @Test
    void eachExampleOfTheStandardLibraryHasNoProblem() {
        assertThat(Typed.LIBRARY.standard())
                .hasSizeGreaterThan(80)
                .allSatisfy(entry ->
                        assertThat(Typed.of(entry.example()).findings()).isEmpty());
    }
}
