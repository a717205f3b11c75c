package org.tilewright.lua.assist;

import java.nio.file.Path;
import java.util.List;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.lua.project.LuaProject;
import org.tilewright.lua.project.ProjectName;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.types.Library;
import org.tilewright.lua.types.NameKind;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;

/** A script with a cursor in it, in a small project with a small API. */
record Typed(LuaProject project, Chunk chunk, int offset) {
    static final String CURSOR = "‸";
    static final Library LIBRARY =
            new Library("""
            Globals find(name: NodeName): Node?
            Globals findTagged(tag: Tag): Node[]
            Globals require(name: ModuleName): any
            Globals print(...)
            Globals vec2(x: number?, y: number?): vec2
            Globals after(seconds: number, action: fun(node: Node))
            Globals EMPTY_TILE: TileNumber
            Callbacks update(node: Node, dt: number)
            Callbacks onTriggerEnter(node: Node, other: Node, hit: Hit)
            input input.action(action: ActionName): boolean
            input input.axis2(action: ActionName): number, number
            scene scene.load(name: SceneName)
            game game.state: table
            Hit hit.point: vec2
            Node node.name: string
            Node node.pos: vec2
            Node node:send(name: FunctionName, ...): any
            Node node:addTag(tag: Tag)
            Node node:hasTag(tag: Tag): boolean
            Node node:setBody(options: BodyOptions)
            Node node:tilemap(): Tilemap?
            Node node:tileAt(pos: position): TileNumber?, Node
            BodyOptions options.shape: 'box'|'circle'?
            BodyOptions options.radius: number?
            Tilemap tm:get(x: integer, y: integer): TileNumber?
            Tilemap tm:set(x: integer, y: integer, tile: TileNumber?)
            Tilemap tm:path(from: position, to: position, options: PathOptions?): vec2[]?, boolean
            PathOptions options.diagonal: boolean?
            PathOptions options.avoid: Tag|Tag[]?
            PathOptions options.cost: table<Tag, number>?
            vec2 v.x: number
            vec2 v.y: number
            vec2 v:length(): number
            """.lines().map(line -> line.split(" ", 2)).map(parts -> new ApiEntry(
                    parts[0],
                    parts[1].replaceFirst("^(?:\\w+[.:](?=\\w))?(\\w+).*", "$1"),
                    parts[1],
                    "Said of it.",
                    "")).toList());

    /** @param others names and texts of more scripts, in turn */
    static Typed of(String text, String... others) {
        LuaProject project = new LuaProject(Path.of("unused"), LIBRARY);
        AssetPath level = new AssetPath("scenes/level.scene");
        project.setNames(List.of(
                new ProjectName(NameKind.NODE, "Hero", level, "a1"),
                new ProjectName(NameKind.NODE, "Bob's hut", level, "a2"),
                new ProjectName(NameKind.TAG, "water", level, ""),
                new ProjectName(NameKind.TAG, "deep mud", level, ""),
                new ProjectName(NameKind.ACTION, "Jump", ProjectFiles.SETTINGS, ""),
                ProjectName.ofFile(NameKind.SCENE, level, "scenes")));
        for (int i = 0; i < others.length; i += 2) {
            project.edit(new AssetPath("scripts/" + others[i] + ".lua"), others[i + 1]);
        }
        return new Typed(
                project,
                project.edit(new AssetPath("scripts/main.lua"), text.replace(CURSOR, "")),
                text.indexOf(CURSOR));
    }

    List<Proposal> proposals() {
        return Completion.at(project, chunk, offset);
    }

    List<String> names() {
        return proposals().stream().map(Proposal::name).toList();
    }

    /** The script after the first proposal is accepted. */
    String accepted() {
        Proposal first = proposals().getFirst();
        return withCursor(chunk.text(), first.edit(), first.caret());
    }

    static String withCursor(String text, Edit edit, int caret) {
        return new StringBuilder(Edit.apply(text, List.of(edit)))
                .insert(edit.span().start() + caret, CURSOR)
                .toString();
    }

    List<Finding> findings() {
        return Findings.in(project, chunk);
    }

    Hover hover() {
        return Hover.at(project, chunk, offset).orElseThrow();
    }
}
