package org.tilewright.lua.assist;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompletionTest {
    private static final String CLASS = """
            local Bat = {}
            Bat.__index = Bat
            function Bat.new()
              local bat = setmetatable({ wings = 2 }, Bat)
              bat.home = vec2()
              return bat
            end
            function Bat:fly() self.tired = true end
            """;

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            find('Hero'):‸ => addTag hasTag send setBody tileAt tilemap
            function update(me) me.pos.‸ => x y length
            function onTriggerEnter(a, b, c) c.‸ end => point
            local tm; function update() tm:‸ end function start() tm = find('x'):tilemap() end => get path set
            local t = { map = find('x'):tilemap() }; t.map:‸ => get path set
            local function two() return 1, vec2() end local a, b = two(); b:‸ => length
            local _, layer = find('x'):tileAt(vec2()); layer:has‸ => hasTag
            for _, it in ipairs(findTagged('water')) do it.‸ end => name pos addTag hasTag send setBody tileAt tilemap
            local list = {}; table.insert(list, vec2()); list[1]:‸ => length
            local list = {}; list[#list + 1] = vec2(); for _, v in pairs(list) do v:‸ => length
            local v = (vec2() + vec2()) * 2; v:‸ => length
            after(1, function(it) it:has‸ end) => hasTag
            local function chase(who) who:has‸ end chase(find('Hero')) => hasTag
            function hurt(node) node:has‸ end => hasTag
            local s = 'a' .. 1; s:up‸ => upper
            math.fl‸ => floor
            defaults = { speed = 4, name = 'x' } function update() print(params.‸) end => name speed
            find('x'):tilemap():path(a, b, { diagonal = true, ‸ }) => avoid cost
            find('x'):setBody{ ‸ => radius shape
            find('x'):setBody{ shape = '‸' } => box circle
            find('x'):tilemap():path(a, b, { avoid = { 'w‸ => water
            find('x'):tilemap():path(a, b, { cost = { wat‸ } }) => water
            if input.action("‸") then => Jump
            scene.load '‸' => level
            require('‸') => main
            find('x'):addTag('hurt'); findTagged('h‸') => hurt
            if type(x) == 'nu‸ => number
            ---@par‸ => param
            ---@param a Tilema‸ => Tilemap
            """)
    void proposes(String script, String names) {
        assertThat(Typed.of(script).names()).containsExactly(names.split(" "));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "local ab‸ = 1",
                "local a, b‸",
                "function f(a‸)",
                "-- fi‸",
                "print('fi‸')",
                "x = 1‸",
                "for i‸",
                "unknown.‸"
            })
    void proposesNothingWhereANameIsNewOrUnknown(String script) {
        assertThat(Typed.of(script).names())
                .doesNotContain("find", "assert", "ipairs", "abs")
                .hasSizeLessThan(2);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            fT‸ => findTagged(‸)
            find('x').tilem‸ => find('x'):tilemap()‸
            fin‸('x') => find‸('x')
            find('B‸ => find('Bob\\'s hut'‸
            find("H‸old") => find("Hero"‸)
            find(‸) => find('Bob\\'s hut'‸)
            find('x'):tilemap():path(a, b, { cost = { dee‸ } }) \
                => find('x'):tilemap():path(a, b, { cost = { ['deep mud'] = ‸ } })
            """)
    void accepts(String before, String after) {
        assertThat(Typed.of(before).accepted()).isEqualTo(after);
    }

    @Test
    void aCallbackComesAsAWholeFunctionUntilTheScriptHasIt() {
        assertThat(Typed.of("x = 1\r\nupd‸").accepted())
                .isEqualTo("x = 1\r\nfunction update(node, dt)\r\n    ‸\r\nend");
        assertThat(Typed.of("function upd‸").accepted()).isEqualTo("function update(node, dt)\n    ‸\nend");
        assertThat(Typed.of("function update() end\nfunction upd‸").names()).isEmpty();
    }

    @Test
    void localsComeNearestFirstAndOnlyInTheirScope() {
        assertThat(Typed.of("local far = 1\ndo local fenced end\nlocal function f(fresh)\n x = f‸\nend\nlocal future")
                        .names())
                .startsWith("f", "fresh", "far")
                .contains("false", "find")
                .doesNotContain("fenced", "future");
    }

    @Test
    void aLocalOfTheExpectedTypeComesFirst() {
        assertThat(Typed.of("local goal, text = vec2(), ''\nfind('x'):tileAt(‸)")
                        .names())
                .startsWith("goal");
    }

    @Test
    void anObjectHasItsOwnFieldsAndThoseOfItsClass() {
        assertThat(Typed.of(CLASS + "Bat.new().‸").names()).contains("wings", "home", "tired", "fly");
        assertThat(Typed.of(CLASS + "function Bat:rest() self.home:‸ end").names())
                .containsExactly("length");
        assertThat(Typed.of("require('bat').new():‸", "bat", CLASS + "return Bat")
                        .names())
                .startsWith("fly");
    }

    @Test
    void aSubclassHasItsParentsMethodsButNotTheOtherWayRound() {
        String classes = """
                local Animal = {}
                function Animal:new(o) o = o or {}; setmetatable(o, self); self.__index = self; return o end
                function Animal:eat() end
                local Dog = setmetatable({}, { __index = Animal })
                function Dog:bark() end
                """;
        assertThat(Typed.of(classes + "Dog:new():‸").names()).containsExactly("bark", "eat", "new");
        assertThat(Typed.of(classes + "Animal:new():‸").names()).containsExactly("eat", "new");
    }

    @Test
    void commentsGiveTypesAcrossScripts() {
        String classes = """
                ---@class Thing
                ---@field at vec2 Where it is.
                ---@alias Mood 'calm'|'angry'

                ---@class Enemy : Thing
                ---@field mood Mood
                local Enemy = {}
                function Enemy:roar() end
                """;
        assertThat(Typed.of("---@param e Enemy\nfunction f(e) e.‸ end", "types", classes)
                        .names())
                .containsExactly("at", "mood", "roar");
        assertThat(Typed.of("---@return Enemy[]\nfunction f() end\nf()[1].mood = '‸'", "types", classes)
                        .names())
                .containsExactly("angry", "calm");
        assertThat(Typed.of("---@type table<string, Thing>\nlocal all\nall.bat.at:‸", "types", classes)
                        .names())
                .containsExactly("length");
    }

    @Test
    void sharedStateHasWhatOtherScriptsPutThere() {
        assertThat(Typed.of("print(game.state.‸)", "coin", "game.state.coins = 1")
                        .names())
                .containsExactly("coins");
    }

    @Test
    void modulesThatRequireEachOtherStillAnswer() {
        assertThat(Typed.of("require('a').‸", "a", "return { b = require('b') }", "b", "return require('a')")
                        .names())
                .containsExactly("b");
    }
}
