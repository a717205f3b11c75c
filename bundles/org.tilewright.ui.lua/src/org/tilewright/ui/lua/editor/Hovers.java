package org.tilewright.ui.lua.editor;

import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextHoverExtension2;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.tilewright.assets.Assets;
import org.tilewright.assets.ScriptTiles;
import org.tilewright.lua.assist.Doc;
import org.tilewright.lua.assist.Hover;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Span;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.ui.Studio;
import org.tilewright.ui.lua.LuaStudio;
import org.tilewright.ui.lua.docs.DocPopup;

/** The generic editor asks this what is under the pointer, in the background. */
@NonNullByDefault({})
public final class Hovers implements ITextHover, ITextHoverExtension, ITextHoverExtension2 {
    /** Names joined by dots, which can be looked up without calling anything. */
    private static final Pattern CHAIN = Pattern.compile("[A-Za-z_][\\w.]*");

    @Override
    public IRegion getHoverRegion(ITextViewer viewer, int offset) {
        Span word = Links.wordAt(viewer.getDocument(), offset);
        return new Region(word.start(), word.length());
    }

    @Override
    public Object getHoverInfo2(ITextViewer viewer, IRegion region) {
        Optional<DocPopup.Content> content = Optional.ofNullable(viewer.getDocument())
                .flatMap(LuaStudio.get()::editorOf)
                .filter(editor -> region.getLength() > 0)
                .flatMap(editor -> Hover.at(editor.survey().project(), editor.parsed(), region.getOffset())
                        .map(hover -> new DocPopup.Content(
                                withValue(hover, editor.parsed()),
                                hover.tile()
                                        .flatMap(tile ->
                                                // The open project's model is the UI thread's alone.
                                                ScriptTiles.picture(
                                                        new Assets(new ProjectFiles(
                                                                editor.survey().folder())),
                                                        editor.path(),
                                                        tile)))));
        return content.isPresent() ? content.get() : null;
    }

    @Override
    @Deprecated
    public String getHoverInfo(ITextViewer viewer, IRegion region) {
        return getHoverInfo2(viewer, region) instanceof DocPopup.Content content
                ? content.doc().signature()
                : null;
    }

    @Override
    public IInformationControlCreator getHoverControlCreator() {
        return DocPopup.CREATOR;
    }

    /** While the game is stopped, a variable or a field shows what it holds. */
    private static Doc withValue(Hover hover, Chunk script) {
        Doc doc = hover.doc();
        return script.at(hover.span().start())
                .map(expr -> script.text(expr.span()))
                .filter(lua -> CHAIN.matcher(lua).matches())
                .flatMap(lua -> Studio.get()
                        .liveValues()
                        .valueOf(lua)
                        .filter(value -> !value.startsWith("function"))
                        .map(value -> lua + " = " + value))
                .map(now -> new Doc(now, doc.description(), Optional.empty()))
                .orElse(doc);
    }
}
