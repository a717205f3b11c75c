package org.tilewright.runtime.lua;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaUserdata;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import org.tilewright.lua.api.ApiEntry;

/** A Lua type or module. Each member is declared with its documentation, so none can be bound without it. */
public final class Binding<T> {
    private static final Pattern PARAMETER = Pattern.compile("[(,] ?(\\w+)\\??:");

    private final String title;
    private final String variable;
    private final Class<T> type;
    private final List<ApiEntry> entries = new ArrayList<>();
    private final Map<LuaValue, Function<T, LuaValue>> getters = new HashMap<>();
    private final Map<LuaValue, BiConsumer<T, LuaValue>> setters = new HashMap<>();
    private final List<TableType> tables = new ArrayList<>();

    /** Stand in for identities as hash codes, so that {@code pairs} has the same order in every run. */
    private final Map<T, Integer> serials = new WeakHashMap<>();

    private String plugin = "";

    private int lastSerial;
    private final LuaTable metatable = new LuaTable();

    /** The arguments of one call, counting from 0, without the object that a method is called on. */
    public record Args(String owner, List<String> names, Varargs values) {
        public Arg at(int index) {
            return new Arg(owner, names.get(index), values.arg(index + 1));
        }
    }

    /** @param variable what examples call one, or empty for the globals */
    public Binding(String title, String variable, Class<T> type) {
        this.title = title;
        this.variable = variable;
        this.type = type;
    }

    public List<ApiEntry> entries() {
        return Stream.concat(entries.stream(), tables.stream().flatMap(table -> table.entries().stream()))
                .toList();
    }

    /** Declares a table of options, which signatures can then name. */
    public TableType table(String name) {
        return table(name, "options");
    }

    /** @param shownAs what the documentation calls one */
    public TableType table(String name, String shownAs) {
        tables.add(new TableType(name, shownAs));
        return tables.getLast();
    }

    /** Two that wrap equal objects are equal, and the same key of a table. */
    public LuaValue wrap(T object) {
        return new Handle(object);
    }

    /** Makes this a global, or each member one if it has no variable. */
    public void install(LuaValue globals, T object) {
        if (variable.isEmpty()) {
            getters.forEach((name, getter) -> globals.set(name, getter.apply(object)));
        } else {
            globals.set(variable, wrap(object));
        }
    }

    public void operator(String name, Function<Varargs, Varargs> body) {
        metatable.set(name, Sandbox.function(body));
    }

    public void field(String signature, String description, String example, Function<T, @Nullable Object> getter) {
        getters.put(declare(".", signature, description, example), self -> Values.one(getter.apply(self)));
    }

    public void field(
            String signature,
            String description,
            String example,
            Function<T, @Nullable Object> getter,
            BiConsumer<T, Arg> setter) {
        field(signature, description, example, getter);
        String name = entries.getLast().name();
        setters.put(LuaValue.valueOf(name), (self, value) -> setter.accept(self, new Arg(variable, name, value)));
    }

    public void function(String signature, String description, String example, Function<Args, @Nullable Object> body) {
        LuaValue name = declare(".", signature, description, example);
        String owner = variable.isEmpty() ? name.tojstring() : variable + "." + name;
        List<String> names = parameters(signature);
        LuaValue function = Sandbox.function(in -> Values.of(call(body, new Args(owner, names, in))));
        getters.put(name, self -> function);
    }

    /** Has a function's own faults, as against a script's, reported under a plugin's name. */
    public void setPlugin(String name) {
        plugin = name;
    }

    private @Nullable Object call(Function<Args, @Nullable Object> body, Args given) {
        try {
            return body.apply(given);
        } catch (RuntimeException | LinkageError | AssertionError e) {
            if (e instanceof LuaError || plugin.isEmpty()) {
                throw e;
            }
            throw new LuaError(given.owner() + " in " + plugin + " failed: " + e);
        }
    }

    /** A function that gives nothing. */
    public void procedure(String signature, String description, String example, Consumer<Args> body) {
        function(signature, description, example, in -> {
            body.accept(in);
            return LuaValue.NONE;
        });
    }

    public void method(
            String signature, String description, String example, BiFunction<T, Args, @Nullable Object> body) {
        LuaValue name = declare(":", signature, description, example);
        String owner = variable + ":" + name;
        List<String> names = parameters(signature);
        LuaValue function = Sandbox.function(in -> {
            if (!in.arg1().isuserdata(type)) {
                throw new LuaError(owner + " is a method: call it with a colon");
            }
            return Values.of(body.apply(type.cast(in.arg1().touserdata()), new Args(owner, names, in.subargs(2))));
        });
        getters.put(name, self -> function);
    }

    /** A method that gives nothing. */
    public void action(String signature, String description, String example, BiConsumer<T, Args> body) {
        method(signature, description, example, (self, in) -> {
            body.accept(self, in);
            return LuaValue.NONE;
        });
    }

    /** Documents a function that scripts define, and the game calls. */
    public void callback(String signature, String description, String example) {
        entries.add(new ApiEntry(ApiEntry.CALLBACKS, signature.split("[(:]")[0], signature, description, example));
    }

    /** Declares a type of strings, which signatures can then name. Their capitals must not matter. */
    public void words(String name, List<String> words, String description) {
        entries.add(new ApiEntry(
                ApiEntry.WORDS,
                name,
                words.stream().collect(Collectors.joining("'|'", name + ": '", "'")),
                description,
                ""));
    }

    private static List<String> parameters(String signature) {
        return PARAMETER
                .matcher(signature.replaceAll("fun\\(.*?\\)", ""))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    private LuaValue declare(String joint, String signature, String description, String example) {
        String name = signature.split("[(:]")[0];
        entries.add(new ApiEntry(
                title, name, variable.isEmpty() ? signature : variable + joint + signature, description, example));
        return LuaValue.valueOf(name);
    }

    /** The type or module that a value is of, if it is one of the API's. */
    static Optional<String> titleOf(LuaValue value) {
        return value instanceof Binding<?>.Handle handle ? Optional.of(handle.tojstring()) : Optional.empty();
    }

    private final class Handle extends LuaUserdata {
        private final T self;

        Handle(T self) {
            super(self, metatable);
            this.self = self;
        }

        @Override
        @NonNullByDefault({})
        public LuaValue get(LuaValue key) {
            Function<T, LuaValue> getter = getters.get(key);
            return getter == null ? NIL : getter.apply(self);
        }

        @Override
        @NonNullByDefault({})
        public void set(LuaValue key, LuaValue value) {
            BiConsumer<T, LuaValue> setter = setters.get(key);
            if (setter == null) {
                throw new LuaError(variable + "." + key + " cannot be set; these can: "
                        + setters.keySet().stream()
                                .map(LuaValue::tojstring)
                                .sorted()
                                .toList());
            }
            setter.accept(self, value);
        }

        @Override
        public int hashCode() {
            return self.hashCode() == System.identityHashCode(self)
                    ? serials.computeIfAbsent(self, it -> ++lastSerial)
                    : self.hashCode();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return super.equals(other);
        }

        @Override
        public String tojstring() {
            return title;
        }
    }
}
