/** The validators that come with the product. */
@NonNullByDefault
package org.tilewright.editing.check.builtin;

import org.eclipse.jdt.annotation.NonNullByDefault;
