package example.toolkit;

import org.tilewright.runtime.Game;
import org.tilewright.runtime.LuaModule;
import org.tilewright.runtime.lua.Binding;

/** The Lua module {@code roman}. */
public final class RomanModule implements LuaModule {
    private static final int[] VALUES = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
    private static final String[] LETTERS = "M CM D CD C XC L XL X IX V IV I".split(" ");

    @Override
    public void declare(Binding<Game> module, Game game) {
        module.function(
                "of(number: integer): string",
                "A number from 1 to 3999 in Roman numerals.",
                "print('Chapter ' .. roman.of(4))",
                in -> numeral(in.at(0).whole(1, 3999)));
    }

    private static String numeral(int number) {
        StringBuilder text = new StringBuilder();
        int left = number;
        for (int i = 0; i < VALUES.length; i++) {
            text.append(LETTERS[i].repeat(left / VALUES[i]));
            left %= VALUES[i];
        }
        return text.toString();
    }
}
