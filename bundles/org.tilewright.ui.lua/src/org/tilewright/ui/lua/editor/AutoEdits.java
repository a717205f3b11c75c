package org.tilewright.ui.lua.editor;

import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.DocumentCommand;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IDocument;
import org.tilewright.lua.assist.Typing;
import org.tilewright.lua.syntax.Lines;
import org.tilewright.lua.syntax.Span;

/** Hands single keystrokes to {@link Typing}. */
@NonNullByDefault({})
public final class AutoEdits implements IAutoEditStrategy {
    private final EndTyping ends = new EndTyping();

    @Override
    public void customizeDocumentCommand(IDocument document, DocumentCommand command) {
        if (command.text == null || !command.doit) {
            return;
        }
        DocumentText text = new DocumentText(document);
        Span span = new Span(command.offset, command.offset + command.length);
        Optional<Typing.Keystroke> stroke = Optional.empty();
        if (List.of(document.getLegalLineDelimiters()).contains(command.text)
                && !isInLongText(document, command.offset)) {
            stroke = Optional.of(Typing.enter(text, span, command.text));
        } else if (command.text.length() == 1 && command.length == 0 && !isInLongText(document, command.offset)) {
            char typed = command.text.charAt(0);
            stroke = Typing.quote(text, command.offset, typed);
            if (stroke.isEmpty() && Partitions.isCode(document, command.offset)) {
                stroke = Typing.character(text, command.offset, typed)
                        .or(() -> Typing.bracket(text, command.offset, typed));
            }
        }
        ends.extend(text, stroke).ifPresent(it -> {
            command.offset = it.edit().span().start();
            command.length = it.edit().span().length();
            command.text = it.edit().text();
            command.caretOffset = command.offset + it.caret();
            command.shiftsCaret = false;
        });
    }

    private static boolean isInLongText(IDocument document, int offset) {
        return !Partitions.isCode(document, Lines.startOfLine(new DocumentText(document), offset))
                && !Partitions.isCode(document, offset);
    }
}
