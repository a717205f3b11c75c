package org.tilewright.lua.types;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedCollection;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.lua.syntax.Expr;

/** What is known of a value. {@link #ANY} among a union's options means that it may be something else too. */
public sealed interface Type {
    Type ANY = new Named("any");
    Type NIL = new Named("nil");
    Type NUMBER = new Named("number");
    Type INTEGER = new Named("integer");
    Type STRING = new Named("string");
    Type BOOLEAN = new Named("boolean");
    Type TILE = new Named("TileNumber");
    /** Past this many options, a union stops growing. */
    int WIDEST = 24;

    default List<Type> options() {
        return this instanceof Union union ? union.all : List.of(this);
    }

    /** Its options of one kind. */
    default <T extends Type> Stream<T> options(Class<T> kind) {
        return this instanceof Union union
                ? union.all.stream().filter(kind::isInstance).map(kind::cast)
                : kind.isInstance(this) ? Stream.of(kind.cast(this)) : Stream.empty();
    }

    default boolean mayBe(Type option) {
        return this instanceof Union union ? union.all.contains(option) : equals(option);
    }

    default boolean isOptional() {
        return mayBe(NIL) || mayBe(ANY);
    }

    default Type or(Type other) {
        return equals(other) ? this : of(List.of(this, other));
    }

    default Type withoutNil() {
        if (!mayBe(NIL)) {
            return this;
        }
        List<Type> rest = new ArrayList<>(options());
        rest.remove(NIL);
        return rest.size() > 1 ? new Union(List.copyOf(rest)) : of(rest);
    }

    /** Any of some types, or {@link #ANY} if there are none. */
    static Type of(List<Type> types) {
        if (types.size() == 1) {
            return types.getFirst();
        }
        int most = 0;
        for (int i = 0; i < types.size(); i++) {
            most += types.get(i) instanceof Union union ? union.all.size() : 1;
        }
        // A short list is quicker to search than a set is to make.
        SequencedCollection<Type> all = most > WIDEST ? new LinkedHashSet<>() : new ArrayList<>(most);
        for (int i = 0; i < types.size(); i++) {
            if (types.get(i) instanceof Union union) {
                union.all.forEach(option -> include(all, option));
            } else {
                include(all, types.get(i));
            }
        }
        return all.isEmpty() ? ANY : all.size() == 1 ? all.getFirst() : new Union(List.copyOf(all));
    }

    private static void include(Collection<Type> all, Type option) {
        if (!all.contains(option)) {
            if (all.size() < WIDEST || option instanceof Text) {
                all.add(option);
            } else if (!all.contains(ANY)) {
                all.add(ANY);
            }
        }
    }

    /** One of Lua's own, one of the API's, or a class or alias from a comment. */
    record Named(String name) implements Type {
        // Written out, since a record's own are slow until the optimising compiler has run.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Named it && name.equals(it.name);
        }

        @Override
        public int hashCode() {
            return name.hashCode();
        }
    }

    /** Just this string. */
    record Text(String text) implements Type {}

    /** {@code T[]} has integer keys. */
    record Mapping(Type key, Type value) implements Type {}

    /** A table whose fields are spelled out, as in <code>{x: number}</code>. */
    record Shape(List<Parameter> fields) implements Type {}

    /** Made by {@link #of}. */
    record Union(List<Type> all) implements Type {}

    /** A declared function. */
    record Signature(List<Parameter> parameters, List<Type> results) implements Type {}

    /** A name with a type. */
    record Parameter(String name, Type type) {
        public boolean isRest() {
            return name.equals("...");
        }
    }

    /** A function of a script. */
    record Closure(Expr.Function function) implements Type {}

    /**
     * A table of a script, known by its constructor or by the name that a class comment is on.
     *
     * @param instance whether it is rather something made from that table, as {@code self} is
     */
    record Table(Expr origin, boolean instance) implements Type {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Table it && origin == it.origin && instance == it.instance;
        }

        @Override
        public int hashCode() {
            return origin.id;
        }
    }

    /** One of the API's tables of functions, such as {@code math}. */
    record Module(String name) implements Type {}

    /** A table that the API gives all scripts to fill, such as {@code game.state}. */
    record Shared(String path) implements Type {}
}
