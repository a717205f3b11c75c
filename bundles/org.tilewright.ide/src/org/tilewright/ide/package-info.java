/** The application: its window, its projects and their files. */
@NonNullByDefault
package org.tilewright.ide;

import org.eclipse.jdt.annotation.NonNullByDefault;
