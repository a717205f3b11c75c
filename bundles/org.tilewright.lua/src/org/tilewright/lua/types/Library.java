package org.tilewright.lua.types;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.lua.api.Apis;

/** The API's declarations and the standard library's, by owner, with their signatures read. It never changes. */
public final class Library {
    private static final Pattern HEAD = Pattern.compile("(?:(\\w+)([.:]))?(\\w+)\\s*([(:])");
    private static final Type TABLE = new Type.Named("table");

    private final List<ApiEntry> engine;
    private final List<ApiEntry> standard = Apis.standard();
    private final Set<String> standardGlobals = standard.stream()
            .map(entry -> entry.owner().equals(ApiEntry.GLOBALS) ? entry.name() : entry.owner())
            .collect(Collectors.toSet());
    private final Map<String, Map<String, Declared>> owners = new LinkedHashMap<>();
    private final Set<String> modules = new LinkedHashSet<>();
    private final Map<String, Type> receivers = new HashMap<>();

    /** An entry whose signature cannot be read is a name of any type. */
    public Library(List<ApiEntry> engine) {
        this.engine = List.copyOf(engine);
        Stream.concat(standard.stream(), engine.stream()).forEach(this::add);
        Map<String, Declared> globals = owners.get(ApiEntry.GLOBALS);
        modules.removeAll(globals.keySet());
        modules.forEach(name -> globals.put(name, Declared.plain(name, new Type.Module(name), "")));
    }

    /** With what the engine and every plugin declare. */
    public static Library installed() {
        return new Library(Apis.contributed());
    }

    private void add(ApiEntry entry) {
        Matcher head = HEAD.matcher(entry.signature());
        Type type = Type.ANY;
        boolean method = false;
        if (head.lookingAt()) {
            TypeReader reader = new TypeReader(entry.signature().substring(head.end()));
            type = head.group(4).equals("(") ? reader.signature() : reader.type();
            method = ":".equals(head.group(2));
            if (method) {
                receivers.putIfAbsent(head.group(1), new Type.Named(entry.owner()));
            } else if (entry.owner().equals(head.group(1))) {
                modules.add(entry.owner());
                type = type.equals(TABLE) ? new Type.Shared(entry.owner() + "." + entry.name()) : type;
            }
        }
        owners.computeIfAbsent(entry.owner(), key -> new LinkedHashMap<>())
                .put(
                        entry.name(),
                        new Declared(
                                entry.name(), type, method, entry.description(), Optional.of(entry), Optional.empty()));
    }

    public List<ApiEntry> engine() {
        return engine;
    }

    public List<ApiEntry> standard() {
        return standard;
    }

    /** Whether a global is one of Lua's own functions or modules. */
    public boolean isStandard(String global) {
        return standardGlobals.contains(global);
    }

    public boolean isEngine(ApiEntry entry) {
        return !isStandard(entry.owner().equals(ApiEntry.GLOBALS) ? entry.name() : entry.owner());
    }

    /** By name. An unknown owner has none. */
    public Map<String, Declared> membersOf(String owner) {
        return Collections.unmodifiableMap(owners.getOrDefault(owner, Map.of()));
    }

    /** Whether a type's name is Lua's or the API's, and so not one for comments to define. */
    boolean knows(String type) {
        return Members.PLAIN.contains(type)
                || isType(type)
                || words(type).isPresent()
                || type.equals("position")
                || Type.TILE.equals(new Type.Named(type));
    }

    public boolean isModule(String owner) {
        return modules.contains(owner);
    }

    /** The owners that values can be. */
    public List<String> types() {
        return owners.keySet().stream().filter(this::isType).toList();
    }

    public boolean isType(String owner) {
        return owners.containsKey(owner)
                && !isModule(owner)
                && !owner.equals(ApiEntry.GLOBALS)
                && !owner.equals(ApiEntry.CALLBACKS)
                && !owner.equals(ApiEntry.WORDS);
    }

    /** The strings that a type of {@link ApiEntry#WORDS} allows. */
    public Optional<Type> words(String type) {
        return Optional.ofNullable(owners.getOrDefault(ApiEntry.WORDS, Map.of()).get(type))
                .map(Declared::type);
    }

    /** Whether it is a value with methods, such as a node, and not a plain table of keys. */
    public boolean isObject(String owner) {
        return membersOf(owner).values().stream().anyMatch(Declared::method);
    }

    /** The type that the signatures call by a name, as they call a tilemap {@code tm}. */
    Optional<Type> usuallyCalled(String name) {
        return name.length() > 1 ? Optional.ofNullable(receivers.get(name)) : Optional.empty();
    }
}
