package org.tilewright.lua.assist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Span;
import org.tilewright.lua.types.Site;

class UnderstandingTest {
    private static final String UTIL =
            "local M = {}\n--- Keeps it in range.\n---@param x number\nfunction M.clamp(x) return x end\nreturn M";

    @Test
    void aHoverHasTheSignatureAndTheComment() {
        assertThat(Typed.of("require('util').cla‸mp(1)", "util", UTIL).hover().doc())
                .isEqualTo(Doc.plain("clamp(x: number): number", "Keeps it in range."));
        assertThat(Typed.of("defaults = {\n speed = 4, -- Cells a second\n}\nx = params.sp‸eed")
                        .hover()
                        .doc())
                .isEqualTo(Doc.plain("speed: number = 4", "Cells a second"));
        assertThat(Typed.of("find('x'):tilemap():pa‸th()").hover().doc().description())
                .contains("`diagonal`, `avoid`, `cost`");
    }

    @Test
    void aTileNumberIsKnownWithItsLayer() {
        String start = "local tm = find('Ground'):tilemap()\n";
        assertThat(Typed.of(start + "tm:set(1, 2, ‸7)").hover().tile()).contains(new Hover.Tile(7, "Ground"));
        assertThat(Typed.of(start + "local LAVA = ‸3\nx = tm:get(0, 0) == LAVA")
                        .hover()
                        .tile())
                .contains(new Hover.Tile(3, "Ground"));
        Typed column = Typed.of(start + "tm:set(‸1, 2, 7)");
        assertThat(Hover.at(column.project(), column.chunk(), column.offset())).isEmpty();
    }

    @Test
    void theHintIsOfTheInnermostCall() {
        Typed typed = Typed.of("print(find('x'):tilemap():get(vec2().x, ‸");
        assertThat(Hint.at(typed.project(), typed.chunk(), typed.offset())
                        .orElseThrow()
                        .parameters())
                .containsExactly("x: integer", "y: integer");
        Typed third = Typed.of("string.gsub(f(1, 2), 'a,b', { 1, 2‸ })");
        assertThat(Hint.at(third.project(), third.chunk(), third.offset())
                        .orElseThrow()
                        .active())
                .isEqualTo(2);
    }

    @Test
    void aDefinitionCanBeInAnotherScriptOrBeANode() {
        assertThat(definitions(Typed.of("require('util').cla‸mp(1)", "util", UTIL)))
                .singleElement()
                .isInstanceOfSatisfying(
                        Navigation.InScript.class,
                        it -> assertThat(it.site().span().start()).isEqualTo(UTIL.indexOf("clamp")));
        assertThat(definitions(Typed.of("find('He‸ro')")))
                .singleElement()
                .isInstanceOfSatisfying(
                        Navigation.InProject.class,
                        it -> assertThat(it.name().node()).isEqualTo("a1"));
    }

    @Test
    void aVariablesUsesLeaveOutThoseOfItsNamesakes() {
        Typed typed = Typed.of("local a‸ = a do local a end print(a, t.a)");
        assertThat(Navigation.variableAt(typed.chunk(), typed.offset()))
                .extracting(Span::start)
                .containsExactly(6, 33);
    }

    @Test
    void referencesToATagAreTheStringsThatMeanIt() {
        Typed typed = Typed.of("findTagged('wa‸ter') print('water')", "other", "find('water'):hasTag('water')");
        assertThat(Navigation.references(typed.project(), typed.chunk(), typed.offset()))
                .extracting(site -> site.span().start())
                .containsExactly(12, 22);
    }

    @Test
    void renamingAModulesFunctionReachesItsUsersAndNoNamesake() throws Rename.Refusal {
        assertThat(renamed(
                        Typed.of(
                                "local u = require('util') u.cla‸mp(1) local t = { clamp = 1 } x = t.clamp",
                                "util",
                                UTIL,
                                "user",
                                "require('scripts.util')['clamp'](2)"),
                        "limit"))
                .containsExactly(
                        "local u = require('util') u.limit(1) local t = { clamp = 1 } x = t.clamp",
                        "require('scripts.util')['limit'](2)",
                        UTIL.replace("clamp", "limit"));
    }

    @Test
    void renamingASentFunctionReachesEverySenderAndEveryReceiver() throws Rename.Refusal {
        String[] others = {
            "bat", "function hurt(node) end hurt()",
            "spikes", "function f(other) other:send('hurt') find('Hero'):send(\"hurt\", 'hurt') end",
            "radio", "local function hurt() end local r = { send = function(self, text) end } r:send('hurt')"
        };
        for (String script :
                List.of("function hu‸rt() end find('x'):send('hurt')", "function hurt() end find('x'):send('hu‸rt')")) {
            assertThat(renamed(Typed.of(script, others), "wound"))
                    .containsExactly(
                            "function wound(node) end wound()",
                            "function wound() end find('x'):send('wound')",
                            "function f(other) other:send('wound') find('Hero'):send(\"wound\", 'hurt') end");
        }
    }

    @Test
    void aFunctionThatNothingSendsIsRenamedInItsOwnScriptAlone() throws Rename.Refusal {
        assertThat(renamed(Typed.of("function hu‸rt() end", "bat", "function hurt() end function heal() end"), "heal"))
                .containsExactly("function heal() end");
    }

    @Test
    void renamingRefusesToMakeASendReachAnotherFunction() {
        assertThatThrownBy(() ->
                        renamed(Typed.of("function hu‸rt(n) n:send('hurt') end", "bat", "function die() end"), "die"))
                .hasMessageContaining("scripts/bat.lua");
        assertThatThrownBy(() -> renamed(Typed.of("function hu‸rt() end", "bat", "find('x'):send('die')"), "die"))
                .hasMessageContaining("scripts/bat.lua");
    }

    @Test
    void aSentNameIsProposedCheckedAndFollowed() {
        String[] bat = {"bat", "speed = 1 function hurt() end"};
        assertThat(Typed.of("find('x'):send('‸", bat).names()).containsExactly("hurt");
        assertThat(Typed.of("find('x'):send('hurt') find('x'):send('hrut')", bat)
                        .findings())
                .extracting(Finding::message)
                .containsExactly("The project has no function 'hrut'. Did you mean 'hurt'?");
        Typed typed = Typed.of("find('x'):send('hu‸rt')", bat);
        assertThat(Navigation.definitions(typed.project(), typed.chunk(), typed.offset()))
                .containsExactly(new Navigation.InScript(
                        new Site(typed.project().module("bat").orElseThrow(), new Span(19, 23))));
    }

    @Test
    void renamingFollowsAFieldThroughSelfAndAParameterIntoItsComment() throws Rename.Refusal {
        String script = "C = {} C.__index = C function C.new() return setmetatable({ hp = 1 }, C) end\n"
                + "function C:hit() self.hp = self.hp - 1 end x = C.new().hp";
        assertThat(renamed(Typed.of(script + "‸"), "life")).containsExactly(script.replace("hp", "life"));
        assertThat(renamed(Typed.of("---@param n number\nfunction f(‸n) return n end n = 1"), "m"))
                .containsExactly("---@param m number\nfunction f(m) return m end n = 1");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            local a, b‸ = 1, 2 print(a, b) => a => means something else
            local a‸ = 1 print(a) => print => means something else
            a‸ = 1 => find => means something else
            t = { a‸ = 1, b = 2 } => b => means something else
            local a‸ => end => not a keyword
            fi‸nd('x') => look => The game knows
            function upd‸ate() end => tick => The game knows
            """)
    void renamingRefusesWhatWouldChangeTheMeaning(String script, String name, String reason) {
        assertThatThrownBy(() -> renamed(Typed.of(script), name)).hasMessageContaining(reason);
    }

    @Test
    void defaultsAreReadWithoutRunningAnything() {
        assertThat(Default.in("""
                local BASE = 2
                defaults = {
                  speed = -BASE * 1.5, -- Cells a second
                  -- What it shouts
                  cry = "H\\195\\169\\n",
                  ---@type integer
                  lives = 0x3, flies = true, home = vec2(1, 2),
                }
                while true do
                """))
                .containsExactly(
                        new Default("speed", "number", Optional.of(-3.0), "-BASE * 1.5", "Cells a second"),
                        new Default("cry", "string", Optional.of("Hé\n"), "\"H\\195\\169\\n\"", "What it shouts"),
                        new Default("lives", "integer", Optional.of(3.0), "0x3", ""),
                        new Default("flies", "boolean", Optional.of(true), "true", ""),
                        new Default("home", "vec2", Optional.empty(), "vec2(1, 2)", ""));
    }

    @Test
    void theOutlineNestsFunctionsAndFoldsKeepTheClosingLine() {
        Chunk chunk = Typed.of("local T = {}\nfunction T:go(a, ...)\n  local x\n  local function inner() end\nend\n")
                .chunk();
        List<Outline> outline = Outline.of(chunk);
        assertThat(outline).extracting(Outline::label).containsExactly("T", "T:go(a, ...)");
        assertThat(outline.getLast().children()).extracting(Outline::label).containsExactly("inner()");
        assertThat(Outline.folds(chunk))
                .extracting(chunk::text)
                .containsExactly("function T:go(a, ...)\n  local x\n  local function inner() end\n");
    }

    @Test
    void theDefinitionFileIsValidLuaWithEachSignature() {
        String file = LuaLsFile.of(Typed.LIBRARY);
        assertThat(Typed.of(file).chunk().faults).isEmpty();
        assertThat(file)
                .contains(
                        "---@param action ActionName\n---@return number\n---@return number\nfunction "
                                + "input.axis2(action) end",
                        "---@class Node\n---@field name string Said of it.",
                        "---@field shape ('box'|'circle')?",
                        "function Tilemap_:get(x, y) end");
    }

    private static List<Navigation.Target> definitions(Typed typed) {
        return Navigation.definitions(typed.project(), typed.chunk(), typed.offset());
    }

    private static List<String> renamed(Typed typed, String name) throws Rename.Refusal {
        return Rename.at(typed.project(), typed.chunk(), typed.offset()).to(name).entrySet().stream()
                .map(each -> Edit.apply(each.getKey().text(), each.getValue()))
                .toList();
    }
}
