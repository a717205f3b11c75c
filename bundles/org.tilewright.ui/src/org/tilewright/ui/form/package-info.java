/** Forms that edit the model, built by reflection. */
@NonNullByDefault
package org.tilewright.ui.form;

import org.eclipse.jdt.annotation.NonNullByDefault;
