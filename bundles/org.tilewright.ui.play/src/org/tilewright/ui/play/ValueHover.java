package org.tilewright.ui.play;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DefaultInformationControl;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.ui.PlatformUI;

/** While Lua is stopped, tells the value of the name under the pointer. It is asked in the background. */
@NonNullByDefault({})
public final class ValueHover implements ITextHover, ITextHoverExtension {
    /** Names joined by dots. Looking one up calls no function. */
    private static final Pattern CHAIN = Pattern.compile("(?<![\\w.:])[A-Za-z_]\\w*(\\.[A-Za-z_]\\w*)*$");

    private static final Pattern REST = Pattern.compile("\\w*");

    @Override
    public IRegion getHoverRegion(ITextViewer viewer, int offset) {
        try {
            IRegion line = viewer.getDocument().getLineInformationOfOffset(offset);
            String text = viewer.getDocument().get(line.getOffset(), line.getLength());
            Matcher rest = REST.matcher(text);
            Matcher chain = CHAIN.matcher(text.substring(0, rest.find(offset - line.getOffset()) ? rest.end() : 0));
            return Play.get().debugging().isStopped()
                            && chain.find()
                            && !rest.group().isEmpty()
                    ? new Region(line.getOffset() + chain.start(), chain.group().length())
                    : null;
        } catch (BadLocationException | IndexOutOfBoundsException e) {
            return null;
        }
    }

    @Override
    @Deprecated
    public String getHoverInfo(ITextViewer viewer, IRegion region) {
        try {
            String lua = viewer.getDocument().get(region.getOffset(), region.getLength());
            Optional<String> value = PlatformUI.getWorkbench()
                    .getDisplay()
                    .syncCall(() -> Play.get().debugging().evaluate(lua).copy())
                    .completeOnTimeout(List.of(), 2, TimeUnit.SECONDS)
                    .join()
                    .stream()
                    .filter(found -> !found.value().startsWith("error: "))
                    .map(found -> lua + " = " + found.value())
                    .findFirst();
            return value.isPresent() ? value.get() : null;
        } catch (BadLocationException e) {
            return null;
        }
    }

    /** Plain text, whatever the value holds. */
    @Override
    public IInformationControlCreator getHoverControlCreator() {
        return shell -> new DefaultInformationControl(shell, (String) null, null);
    }
}
