/** XML as a small immutable tree that knows its lines, read safely and written the same way every time. */
@NonNullByDefault
package org.tilewright.model.xml;

import org.eclipse.jdt.annotation.NonNullByDefault;
