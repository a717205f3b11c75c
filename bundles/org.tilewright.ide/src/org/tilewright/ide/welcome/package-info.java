/** The welcome page. */
@NonNullByDefault
package org.tilewright.ide.welcome;

import org.eclipse.jdt.annotation.NonNullByDefault;
