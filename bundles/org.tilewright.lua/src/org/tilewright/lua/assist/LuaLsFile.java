package org.tilewright.lua.assist;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.lua.syntax.Lexer;
import org.tilewright.lua.types.Declared;
import org.tilewright.lua.types.Library;
import org.tilewright.lua.types.NameKind;
import org.tilewright.lua.types.Type;
import org.tilewright.lua.types.TypeText;

/** Writes the engine's API as a definition file, for editors that use the Lua Language Server. */
public final class LuaLsFile {
    private final Library library;
    private final StringBuilder out =
            new StringBuilder("---@meta\n-- Tilewright's Lua API. It is generated, and only editors read it.\n\n");

    private LuaLsFile(Library library) {
        this.library = library;
    }

    public static String of(Library library) {
        LuaLsFile file = new LuaLsFile(library);
        Arrays.stream(NameKind.values()).forEach(kind -> file.line("---@alias " + kind.typeName() + " string"));
        file.line("---@alias TileNumber integer");
        file.line("---@alias position Node|vec2|{ x: number, y: number }\n");
        library.engine().stream()
                .collect(Collectors.groupingBy(
                        ApiEntry::owner,
                        LinkedHashMap::new,
                        Collectors.mapping(
                                entry -> library.membersOf(entry.owner()).get(entry.name()), Collectors.toList())))
                .forEach(file::owner);
        return file.out.toString().stripTrailing() + "\n";
    }

    private void line(String text) {
        out.append(text).append('\n');
    }

    private void owner(String owner, List<Declared> members) {
        if (owner.equals(ApiEntry.WORDS)) {
            members.forEach(words -> line("---@alias " + words.name() + " " + TypeText.declared(words.type()) + "\n"));
            return;
        }
        boolean global = owner.equals(ApiEntry.GLOBALS) || owner.equals(ApiEntry.CALLBACKS);
        // A type's table is a local, and must not hide a global function of the same name.
        String table = library.isModule(owner) ? owner : owner + "_";
        if (!global) {
            line("---@class " + owner);
            members.stream()
                    .filter(member -> !(member.type() instanceof Type.Signature))
                    .forEach(field -> line("---@field " + field.name() + " " + TypeText.declared(field.type()) + " "
                            + field.description().replace('\n', ' ')));
            line((library.isModule(owner) ? "" : "local ") + table + " = {}\n");
        }
        for (Declared member : members) {
            if (member.type() instanceof Type.Signature signature) {
                function(
                        global ? member.name() : table + (member.method() ? ":" : ".") + member.name(),
                        member,
                        signature);
            } else if (global) {
                describe(member);
                line("---@type " + TypeText.declared(member.type()) + "\n" + member.name() + " = nil\n");
            }
        }
    }

    private void describe(Declared member) {
        member.description().lines().forEach(text -> line("--- " + text));
        member.entry()
                .map(ApiEntry::example)
                .filter(example -> !example.isEmpty())
                .ifPresent(example -> ("```lua\n" + example + "\n```").lines().forEach(text -> line("--- " + text)));
    }

    private void function(String name, Declared member, Type.Signature signature) {
        describe(member);
        signature
                .parameters()
                .forEach(parameter ->
                        line("---@param " + nameOf(parameter) + " " + TypeText.declared(parameter.type())));
        signature.results().forEach(result -> line("---@return " + TypeText.declared(result)));
        line("function " + name
                + signature.parameters().stream()
                        .map(LuaLsFile::nameOf)
                        .collect(Collectors.joining(", ", "(", ") end\n")));
    }

    private static String nameOf(Type.Parameter parameter) {
        return parameter.isRest() || Lexer.isName(parameter.name()) ? parameter.name() : parameter.name() + "_";
    }
}
