/** The names that scripts can use, as people and tools are told of them. */
@NonNullByDefault
package org.tilewright.lua.api;

import org.eclipse.jdt.annotation.NonNullByDefault;
