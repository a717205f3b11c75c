package org.tilewright.ui.widgets;

import java.util.function.Function;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.StyledCellLabelProvider;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.graphics.Image;

/** The rows of a list or a tree. It draws them itself, because at double scale GTK's own rows blur their icons. */
public final class IconRows<T> extends StyledCellLabelProvider {
    private final Class<T> type;
    private final Function<T, String> text;
    private final Function<T, Image> icon;

    public IconRows(Class<T> type, Function<T, String> text, Function<T, Image> icon) {
        this.type = type;
        this.text = text;
        this.icon = icon;
    }

    @Override
    @NonNullByDefault({})
    public void update(ViewerCell cell) {
        T row = type.cast(cell.getElement());
        cell.setText(text.apply(row));
        cell.setImage(icon.apply(row));
    }
}
