/** Finds what is wrong with a project, for {@code tilewright check} and the Problems view alike. */
@NonNullByDefault
package org.tilewright.editing.check;

import org.eclipse.jdt.annotation.NonNullByDefault;
