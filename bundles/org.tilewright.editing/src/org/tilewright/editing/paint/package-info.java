/** The tile tools. They take pointer events that know no toolkit, and preview exactly what they commit. */
@NonNullByDefault
package org.tilewright.editing.paint;

import org.eclipse.jdt.annotation.NonNullByDefault;
