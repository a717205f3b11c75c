package org.tilewright.lua.api;

/**
 * One name of the Lua API. A signature has one of these forms:
 *
 * <pre>
 * find(name: NodeName): Node?                      a global function
 * EMPTY_TILE: integer                              a global value
 * input.axis2(action: ActionName): number, number  a module's function; its owner is the module's name
 * node.x: number                                   a field; its owner is a type's name, such as Node
 * tm:get(x: integer, y: integer): TileNumber?      a method
 * options.diagonal: boolean?                       a key of a table; its owner is a type such as PathOptions
 * update(node: Node, dt: number)                   a function that scripts define; its owner is CALLBACKS
 * KeyName: 'Left'|'Right'                          a type of strings, in any capitals; its owner is WORDS
 * </pre>
 *
 * <p>A type is Lua's own, {@code integer}, {@code any}, an owner's name, {@code T[]}, {@code T?}, {@code A|B},
 * {@code 'text'}, {@code table<K, V>} or {@code fun(a: T): R}. A last parameter may be {@code ...}. {@code position}
 * is a node, a vec2 or a table with x and y. {@code TileNumber} is an integer. These are strings that name something
 * in the project: {@code NodeName}, {@code Tag}, {@code TerrainName}, {@code TileName}, {@code PropertyName},
 * {@code ActionName}, {@code AnimationName}, {@code SceneName}, {@code TilesetName}, {@code ImageName},
 * {@code SoundName}, {@code ModuleName} and {@code FunctionName}.
 *
 * @param owner a module, a type, {@link #GLOBALS}, {@link #CALLBACKS} or {@link #WORDS}
 * @param description plain text, with code between backticks
 * @param example Lua that runs where {@code node} has a body and a sprite and {@code tm} is a tilemap, or empty for a
 *     key of a table and for words
 */
public record ApiEntry(String owner, String name, String signature, String description, String example) {
    public static final String GLOBALS = "Globals";
    public static final String CALLBACKS = "Callbacks";
    public static final String WORDS = "Words";

    /** The type of table that says what {@code node:getComponent} gives for each name. */
    public static final String COMPONENTS = "Components";
}
