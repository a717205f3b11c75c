package org.tilewright.lua.assist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FindingsTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            fnid('Hero') => false => 'fnid' is not defined. Did you mean 'find'? => find('Hero')
            find('x'):hasTga('water') => true => Node has no 'hasTga'. Did you mean 'hasTag'? \
                => find('x'):hasTag('water')
            input.acton('Jump') => true => input has no 'acton'. Did you mean 'action'? => input.action('Jump')
            x = math.flor(1) => false => math has no 'flor'. Did you mean 'floor'? => x = math.floor(1)
            find('x').hasTag('water') => true => Call 'hasTag' with a colon => find('x'):hasTag('water')
            input:action('Jump') => true => Call 'action' with a dot => input.action('Jump')
            T = {} function T:go(n) end T.go(1) => false => Call 'go' with a colon \
                => T = {} function T:go(n) end T:go(1)
            findTagged('watre') => false => The project has no tag 'watre'. Did you mean 'water'? => findTagged('water')
            input.action('jump') => false => The project has no action 'jump'. Did you mean 'Jump'? \
                => input.action('Jump')
            find('x'):setBody{ shap = 1 } => false => BodyOptions has no 'shap'. Did you mean 'shape'? \
                => find('x'):setBody{ shape = 1 }
            function Update() end => false => The game never calls 'Update'. Did you mean 'update'? \
                => function update() end
            defaults = { hp = 1 } x = params.HP => false => params has no 'HP'. Did you mean 'hp'? \
                => defaults = { hp = 1 } x = params.hp
            """)
    void mends(String script, boolean error, String message, String mended) {
        Finding finding = only(script);
        assertThat(finding.message()).isEqualTo(message);
        assertThat(finding.error()).isEqualTo(error);
        assertThat(Edit.apply(script, List.of(finding.fix().orElseThrow().edit())))
                .isEqualTo(mended);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            find('x'):tilemap():get(1) => 'get' needs 2 arguments, and 'y' is missing
            find('a', 'b') => 'find' takes 1 argument, not 2
            local function f() end f(1) => 'f' takes no arguments, not 1
            print(a) local a = 1 print(a) => 'a' is not defined here: its local is further down or in another block
            local idle = 1 => 'idle' is never used
            local idle; idle = 2 => 'idle' is never read
            find('x'):setBody{ shape = 'star' } => 'star' is not one of box, circle
            require('nothing') => The project has no module 'nothing'
            x = 1 x += 1 => Lua has no '+=': write x = x + y
            if 1 != 2 then end => Lua writes 'not' and '~=', with no '!'
            if x = 2 then end => '=' sets a variable: compare with '=='
            print('a) => This string has no closing quote
            """)
    void says(String script, String message) {
        assertThat(only(script).message()).isEqualTo(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "find('x'):tilemap():get(input.axis2('Jump'))",
                "local a, b = input.axis2('Jump') print(b)",
                "local _ = 1",
                "function f() return later end later = 1",
                "local n = find('x') n.hasTag(n, 'water')",
                "scene.load('scenes/level.scene')",
                "function string.trim(s) return s end print(('a'):trim(), string.trim('a'))",
                "local _ENV = {} x = y",
                "local function f(a, b) return a, b end f(1)",
                "_G.shared = 1 print(shared)",
                "find('made later')",
                "local t = {} function t.go() end print(t.other, t.Go)"
            })
    void acceptsOrdinaryLua(String script) {
        assertThat(Typed.of(script).findings()).isEmpty();
    }

    @Test
    void aMissingEndIsBlamedOnTheBlockThatLacksIt() {
        Finding finding = only("function update()\n  if true then\n    print(1)\nend\n\nfunction other()\nend\n");
        assertThat(finding)
                .extracting(Finding::line, Finding::error, Finding::message)
                .containsExactly(2, true, "This 'if' has no 'end'");
    }

    @Test
    void theLinesAfterABrokenOneAreStillChecked() {
        assertThat(Typed.of("x = = 1\r\nprint(x)\r\nfnid()").findings())
                .extracting(Finding::line)
                .containsExactly(1, 3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"(", "{", "- ", "function() return ", "a .. ", "f("})
    void veryDeepNestingGetsAMessage(String level) {
        assertThat(Typed.of("x = " + level.repeat(50_000)).findings())
                .extracting(Finding::message)
                .anyMatch(message -> message.contains("nested too deeply"));
    }

    @ParameterizedTest
    @ValueSource(strings = {".a", "()", " + 1", " or {}", "[1]", ":f()"})
    void veryLongChainsAreValidAndNeedLittleStack(String link) {
        Typed typed = Typed.of("t = {} t.a = t x = t" + link.repeat(20_000) + "\nx.‸a = 1");
        assertThat(typed.findings()).noneMatch(Finding::error);
        assertThat(typed.names()).isSubsetOf("a");
    }

    private static Finding only(String script) {
        List<Finding> findings = Typed.of(script).findings();
        assertThat(findings).hasSize(1);
        return findings.getFirst();
    }
}
