package org.tilewright.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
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
@State(Scope.Benchmark)
public class TypingBenchmark {
    private static final int SCRIPTS = 500;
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

    /** One that {@link #writeScripts} has filled. */
    @Param("")
    public String folder;

    /** Of the script that is being edited. */
    @Param("200")
    public int lines;

    private final Random random = new Random(1);
    private LuaProject project;
    private String text;
    private String edited;
    private int caret;
    private int keystrokes;
    private int answers;

    private static String script(int lines, String head) {
        return "local lib7 = require('lib7')\ndefaults = { speed = 4 }\n"
                + IntStream.range(0, lines / (int) CLASS.lines().count())
                        .mapToObj(number -> CLASS.replace("#", "" + number))
                        .collect(Collectors.joining("", head, "return { Kind0 = Kind0 }\n"));
    }

    static void writeScripts(Path folder) throws IOException {
        Files.createDirectories(folder.resolve(LuaProject.FOLDER));
        for (int i = 0; i < SCRIPTS; i++) {
            Files.writeString(folder.resolve("scripts/lib" + i + ".lua"), script(200, "---@class Class" + i + "\n\n"));
        }
    }

    @Setup
    public void open() {
        project = new LuaProject(Path.of(folder), new Library(new GameApiSource().entries()));
        project.setNames(List.of(
                new ProjectName(NameKind.TAG, "enemy", LONG, ""),
                new ProjectName(NameKind.TAG, "water", LONG, ""),
                new ProjectName(NameKind.ACTION, "Jump", LONG, "")));
        text = script(lines, "");
    }

    /** Each keystroke is on another line, so its text is parsed anew. */
    @Setup(Level.Invocation)
    public void type() {
        String line = TYPED.get(keystrokes++ % TYPED.size());
        String typed = line.substring(0, 1 + random.nextInt(line.length()));
        int at = text.indexOf(PLACE, random.nextInt(text.length() - 2 * CLASS.length()));
        edited = text.substring(0, at) + typed + "\n" + text.substring(at);
        caret = at + typed.length();
    }

    private Chunk parsed() {
        if (keystrokes == 1) {
            project.refresh();
        }
        return project.edit(LONG, edited);
    }

    @Benchmark
    public void proposals() {
        answers += Completion.at(project, parsed(), caret).size();
    }

    @Benchmark
    public void problems() {
        answers += Findings.in(project, parsed()).size();
    }

    @Benchmark
    public void checkAll() {
        project.refresh();
        project.paths()
                .forEach(path -> answers += 1 + Findings.in(project, path).size());
    }

    @TearDown
    public void requireAnswers() {
        Jmh.require(2 * answers >= keystrokes);
    }
}
