package org.tilewright.lua.assist;

import java.util.List;
import java.util.Optional;
import org.tilewright.lua.syntax.Expr;
import org.tilewright.lua.syntax.Span;
import org.tilewright.lua.types.Declared;
import org.tilewright.lua.types.Inference;
import org.tilewright.lua.types.Symbol;
import org.tilewright.lua.types.Type;

/** Finds a dot in place of a colon or the other way round, and too many or too few arguments. */
final class CallChecks {
    private final Inference types;
    private final Findings findings;

    CallChecks(Inference types, Findings findings) {
        this.types = types;
        this.findings = findings;
    }

    void run() {
        for (Expr.Call call : types.home().calls) {
            Type callee = types.of(call.callee).withoutNil();
            if (call.isWhole() && (callee instanceof Type.Signature || callee instanceof Type.Closure)) {
                Optional<Declared> declared = types.symbol(call.callee).flatMap(Symbol::declared);
                boolean engine = callee instanceof Type.Signature
                        && declared.flatMap(Declared::entry)
                                .filter(types.library()::isEngine)
                                .isPresent();
                if (!(call.callee instanceof Expr.Member member)) {
                    count(call, engine);
                } else if (isMiscalled(call, member, callee, declared)) {
                    sign(member, engine && !types.of(member.object).mayBe(Type.ANY));
                } else {
                    count(call, engine && !types.of(member.object).mayBe(Type.ANY));
                }
            }
        }
    }

    private boolean isMiscalled(Expr.Call call, Expr.Member member, Type callee, Optional<Declared> declared) {
        Type owner = types.of(member.object).withoutNil();
        if (member.colon) {
            return owner instanceof Type.Module;
        }
        boolean method = declared.filter(Declared::method).isPresent();
        if (!method && !(callee instanceof Type.Closure it && Doc.isImplicitMethod(it.function()))) {
            return false;
        }
        if (call.arguments.isEmpty()) {
            return true;
        }
        Expr first = call.arguments.getFirst();
        Type given = types.of(first);
        if (method) {
            return !first.chunk.text(first.span()).equals(first.chunk.text(member.object.span()));
        }
        return !given.mayBe(Type.ANY)
                && given.options(Type.Table.class).findAny().isEmpty();
    }

    private void sign(Expr.Member member, boolean error) {
        String right = member.colon ? "." : ":";
        findings.add(
                new Span(member.sign, member.span().end()),
                error,
                "Call '" + member.name() + "' with a " + (member.colon ? "dot" : "colon"),
                Optional.of(new Finding.Fix(
                        "Change to '" + right + member.name() + "'",
                        new Edit(new Span(member.sign, member.sign + 1), right))));
    }

    private void count(Expr.Call call, boolean engine) {
        List<Type.Parameter> parameters = types.calls().parameters(call).orElseThrow();
        int least = parameters.size();
        while (least > 0
                && (parameters.get(least - 1).isRest()
                        || parameters.get(least - 1).type().isOptional())) {
            least--;
        }
        boolean endless = !parameters.isEmpty() && parameters.getLast().isRest();
        int given = call.arguments.size();
        boolean more = given > 0 && call.arguments.getLast().isMultiple();
        String name = call.callee.name().isEmpty() ? "This" : "'" + call.callee.name() + "'";
        if (given < least && !more) {
            findings.add(
                    call.callee.nameSpan(),
                    engine,
                    name + " needs " + arguments(least) + ", and '"
                            + parameters.get(given).name() + "' is missing",
                    Optional.empty());
        } else if (given > parameters.size() && !endless) {
            findings.add(
                    call.arguments.get(parameters.size()).span(),
                    false,
                    name + " takes " + (least < parameters.size() ? "at most " : "") + arguments(parameters.size())
                            + ", not " + given,
                    Optional.empty());
        }
    }

    private static String arguments(int count) {
        return count == 1 ? "1 argument" : (count == 0 ? "no" : count) + " arguments";
    }
}
