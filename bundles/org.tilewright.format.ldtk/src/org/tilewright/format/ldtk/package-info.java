/** Imports LDtk projects. */
@NonNullByDefault
package org.tilewright.format.ldtk;

import org.eclipse.jdt.annotation.NonNullByDefault;
