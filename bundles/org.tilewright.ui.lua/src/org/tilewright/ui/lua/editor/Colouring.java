package org.tilewright.ui.lua.editor;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.ITypedRegion;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.presentation.PresentationReconciler;
import org.eclipse.jface.text.rules.DefaultDamagerRepairer;
import org.eclipse.jface.text.rules.RuleBasedScanner;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.graphics.Color;
import org.tilewright.ui.lua.docs.Ink;

/** Colours the lines that an edit touches, and all of them when the theme changes. */
@NonNullByDefault({})
public final class Colouring extends PresentationReconciler {

    private final Map<Ink, Color> colors = new EnumMap<>(Ink.class);

    public Colouring() {
        setDocumentPartitioning(Partitions.ID);
        Painter painter = new Painter();
        for (String type : List.of(IDocument.DEFAULT_CONTENT_TYPE, Partitions.STRING, Partitions.COMMENT)) {
            setDamager(painter, type);
            setRepairer(painter, type);
        }
    }

    @Override
    public void install(ITextViewer viewer) {
        super.install(viewer);
        Ink.onTheme(viewer.getTextWidget(), () -> {
            colors.clear();
            viewer.invalidateTextPresentation();
        });
    }

    private Color colorOf(Ink ink) {
        return colors.computeIfAbsent(ink, Ink::color);
    }

    private final class Painter extends DefaultDamagerRepairer {
        Painter() {
            super(new RuleBasedScanner());
        }

        @Override
        public void createPresentation(TextPresentation presentation, ITypedRegion region) {
            int start = region.getOffset();
            String text = new DocumentText(fDocument).subSequence(start, start + region.getLength());
            if (region.getType().equals(IDocument.DEFAULT_CONTENT_TYPE)) {
                // Plain stretches are stated too, or they would keep the colour that they had.
                int at = start;
                for (StyleRange style : Ink.styles(" " + text, start - 1, Colouring.this::colorOf)) {
                    presentation.addStyleRange(new StyleRange(at, style.start - at, null, null));
                    at = style.start + style.length;
                    presentation.addStyleRange(style);
                }
                presentation.addStyleRange(new StyleRange(at, start + text.length() - at, null, null));
            } else {
                Ink ink = region.getType().equals(Partitions.STRING)
                        ? Ink.STRING
                        : text.startsWith("---@") ? Ink.TAG : Ink.COMMENT;
                presentation.addStyleRange(new StyleRange(start, text.length(), colorOf(ink), null));
            }
        }
    }
}
