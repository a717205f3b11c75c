package org.tilewright.lua.types;

import java.util.List;
import java.util.Optional;
import org.tilewright.lua.syntax.Chunk;

/** The other scripts that one can refer to. */
public interface Scripts {
    Library library();

    /** The script that {@code require} gives for a name. */
    Optional<Chunk> module(String name);

    /** The scripts whose text holds some text. */
    List<Chunk> mentioning(String text);
}
