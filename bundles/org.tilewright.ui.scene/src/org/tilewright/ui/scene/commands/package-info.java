/** What the scene's commands do. */
@NonNullByDefault
package org.tilewright.ui.scene.commands;

import org.eclipse.jdt.annotation.NonNullByDefault;
