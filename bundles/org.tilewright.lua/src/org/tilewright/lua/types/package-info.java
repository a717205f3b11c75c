/** What scripts' expressions are, as far as declarations, comments and assignments tell. */
@NonNullByDefault
package org.tilewright.lua.types;

import org.eclipse.jdt.annotation.NonNullByDefault;
