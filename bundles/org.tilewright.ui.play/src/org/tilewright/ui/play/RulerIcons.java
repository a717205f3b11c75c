package org.tilewright.ui.play;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.texteditor.IAnnotationImageProvider;
import org.eclipse.ui.texteditor.SimpleMarkerAnnotation;
import org.tilewright.ui.widgets.Icons;

/** The marks beside a breakpoint's line and the one that Lua has stopped on. */
@NonNullByDefault({})
public final class RulerIcons implements IAnnotationImageProvider {
    @Override
    public Image getManagedImage(Annotation annotation) {
        return Icons.get(getImageDescriptorId(annotation));
    }

    @Override
    public String getImageDescriptorId(Annotation annotation) {
        if (annotation instanceof SimpleMarkerAnnotation marked) {
            return LuaBreakpoint.conditionOf(marked.getMarker()).isEmpty() ? "breakpoint" : "condition";
        }
        return "here";
    }

    @Override
    public ImageDescriptor getImageDescriptor(String name) {
        return Icons.descriptor(name);
    }
}
