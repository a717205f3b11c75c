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
    MODULE("ModuleName");

    private static final Map<Type, NameKind> BY_TYPE =
            Arrays.stream(values()).collect(Collectors.toMap(kind -> new Type.Named(kind.typeName), kind -> kind));

    private final String typeName;

    NameKind(String typeName) {
        this.typeName = typeName;
    }

    /** The kinds that a type allows. */
    public static List<NameKind> of(Type type) {
        return type.options(Type.Named.class)
                .filter(BY_TYPE::containsKey)
                .map(BY_TYPE::get)
                .toList();
    }

    static boolean isName(Type type) {
        return BY_TYPE.containsKey(type);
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
