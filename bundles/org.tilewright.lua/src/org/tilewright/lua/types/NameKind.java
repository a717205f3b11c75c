package org.tilewright.lua.types;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The kinds of string that name something in a project. */
public enum NameKind {
    NODE("NodeName"),
    TAG("Tag"),
    TERRAIN("TerrainName"),
    TILE("TileName"),
    PROPERTY("PropertyName"),
    ACTION("ActionName"),
    ANIMATION("AnimationName"),
    SCENE("SceneName"),
    TILESET("TilesetName"),
    IMAGE("ImageName"),
    SOUND("SoundName"),
    MODULE("ModuleName"),
    FUNCTION("FunctionName");

    private static final Map<Type, NameKind> BY_TYPE =
            Arrays.stream(values()).collect(Collectors.toMap(kind -> new Type.Named(kind.typeName), kind -> kind));

    private final String typeName;

    NameKind(String typeName) {
        this.typeName = typeName;
    }

    /** The kinds that a type allows. */
    public static List<NameKind> of(Type type) {
        if (type instanceof Type.Union union) {
            return union.all().stream().flatMap(option -> of(option).stream()).toList();
        }
        return isName(type) ? List.of(BY_TYPE.get(type)) : List.of();
    }

    static boolean isName(Type type) {
        return type instanceof Type.Named && BY_TYPE.containsKey(type);
    }

    /** As signatures spell it. */
    public String typeName() {
        return typeName;
    }

    /** For people, in lower case. */
    public String noun() {
        return name().toLowerCase(Locale.ROOT);
    }
}
