package org.tilewright.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tilewright.lua.assist.Completion;
import org.tilewright.lua.assist.Findings;
import org.tilewright.lua.project.LuaProject;
import org.tilewright.lua.project.ProjectName;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.types.Library;
import org.tilewright.lua.types.NameKind;
import org.tilewright.model.values.AssetPath;
import org.tilewright.runtime.GameApiSource;

/** What the Lua editor works out after a keystroke, from the text to the answer, in a project of 500 scripts. */
final class LuaCases {
    private static final int SCRIPTS = 500;
    private static final int LINES = 10_000;
    private static final int KEYSTROKES = 200;
    private static final AssetPath LONG = new AssetPath("scripts/long.lua");
    private static final String PLACE = "    -- here\n";
    /** Each is typed a letter at a time. */
    private static final List<String> TYPED = List.of(
            "node:tilemap():cellAt",
            "local goal = findTagged('enemy",
            "lib7.Kind0.new(node):think",
            "self.home.x",
            "params.speed");
    /** One class, in which # is its number. */
    private static final String CLASS = """
            Kind# = {}
            Kind#.__index = Kind#

            --- Makes one where a node is.
            ---@param node Node
            function Kind#.new(node)
                local self = setmetatable({ health = #, trail = {} }, Kind#)
                self.home = node.worldPos
                return self
            end

            function Kind#:think(node, dt)
                local tm = find('Ground'):tilemap()
                -- here
                for i, other in ipairs(findTagged('enemy')) do
                    local route = tm:path(node, other, { diagonal = false, avoid = { 'water' } })
                    if route and distance(node, self.home) < params.speed * i then
                        table.insert(self.trail, route[1] + vec2(0, dt))
                    elseif input.action('Jump') then
                        self.health = math.max(0, self.health - lib7.Kind0.new(other).health)
                    end
                end
                return self.health > 0, ('%d left'):format(self.health)
            end

            """;

    private LuaCases() {}

    private static String script(int lines, String head) {
        return "local lib7 = require('lib7')\ndefaults = { speed = 4 }\n"
                + IntStream.range(0, lines / (int) CLASS.lines().count())
                        .mapToObj(number -> CLASS.replace("#", "" + number))
                        .collect(Collectors.joining("", head, "return { Kind0 = Kind0 }\n"));
    }

    static List<Row> typing(Rig rig) throws Exception {
        Path folder = rig.fresh("");
        Files.createDirectories(folder.resolve(LuaProject.FOLDER));
        for (int i = 0; i < SCRIPTS; i++) {
            Files.writeString(folder.resolve("scripts/lib" + i + ".lua"), script(200, "---@class Class" + i + "\n\n"));
        }
        LuaProject project = new LuaProject(folder, new Library(new GameApiSource().entries()));
        project.setNames(List.of(
                new ProjectName(NameKind.TAG, "enemy", LONG, ""),
                new ProjectName(NameKind.TAG, "water", LONG, ""),
                new ProjectName(NameKind.ACTION, "Jump", LONG, "")));
        double all = Samples.time(() -> {
            project.refresh();
            project.paths().forEach(path -> Findings.in(project, path));
        });
        ToIntBiFunction<Chunk, Integer> complete =
                (chunk, offset) -> Completion.at(project, chunk, offset).size();
        ToIntBiFunction<Chunk, Integer> check =
                (chunk, offset) -> Findings.in(project, chunk).size();
        Samples proposals = keystrokes(project, LINES, KEYSTROKES, complete);
        Samples problems = keystrokes(project, LINES, KEYSTROKES, check);
        return List.of(
                Row.of("Read and check 500 scripts of 200 lines, the first time", all),
                Row.of("Proposals after a keystroke in 10,000 lines, 95th percentile", percentile(proposals))
                        .under(30),
                Row.of("Problems after a keystroke in 10,000 lines, 95th percentile", percentile(problems))
                        .under(100),
                Row.of(
                                "Proposals in 100,000 lines, median",
                                keystrokes(project, 10 * LINES, KEYSTROKES / 10, complete)
                                        .median())
                        .within(10 * Row.SAME, "10,000 lines", proposals.median()),
                Row.of(
                                "Problems in 100,000 lines, median",
                                keystrokes(project, 10 * LINES, KEYSTROKES / 10, check)
                                        .median())
                        .within(10 * Row.SAME, "10,000 lines", problems.median()));
    }

    /** Each keystroke is on another line, and its text is parsed anew. */
    private static Samples keystrokes(LuaProject project, int lines, int count, ToIntBiFunction<Chunk, Integer> answer)
            throws Exception {
        String text = script(lines, "");
        Random random = new Random(1);
        int[] answers = {0};
        Samples samples = Samples.of(count, i -> {
            String line = TYPED.get(i % TYPED.size());
            String typed = line.substring(0, 1 + random.nextInt(line.length()));
            int at = text.indexOf(PLACE, random.nextInt(text.length() - 2 * CLASS.length()));
            String edited = text.substring(0, at) + typed + "\n" + text.substring(at);
            return Samples.time(() -> answers[0] += answer.applyAsInt(project.edit(LONG, edited), at + typed.length()));
        });
        if (answers[0] < count / 2) {
            throw new IllegalStateException("the case found too little, so its time would mean nothing");
        }
        return samples;
    }

    private static double percentile(Samples samples) {
        return samples.millis().stream().sorted().toList().get(samples.millis().size() * 95 / 100);
    }
}
