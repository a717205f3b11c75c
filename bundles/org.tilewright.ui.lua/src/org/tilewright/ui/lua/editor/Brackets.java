package org.tilewright.ui.lua.editor;

import org.eclipse.jface.text.source.DefaultCharacterPairMatcher;

/** Matches brackets, and passes over those in strings and comments. */
public final class Brackets extends DefaultCharacterPairMatcher {
    public Brackets() {
        super("(){}[]".toCharArray(), Partitions.ID, true);
    }
}
