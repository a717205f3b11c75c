package org.tilewright.runtime.lua;

/**
 * One name of the Lua API, as people and tools are told of it.
 *
 * @param owner its type or module, or empty for a global
 * @param signature as it is called, with types: {@code tm:get(x: integer, y: integer): integer?}
 * @param example Lua that runs where {@code node} has a body and a sprite, and {@code tm} is a tilemap
 */
public record Entry(String owner, String name, String signature, String description, String example) {}
