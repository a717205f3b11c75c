/** The Assets view. */
@NonNullByDefault
package org.tilewright.ide.assets;

import org.eclipse.jdt.annotation.NonNullByDefault;
