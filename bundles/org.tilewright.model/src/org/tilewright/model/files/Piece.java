package org.tilewright.model.files;

/** Some of a document's XML. */
sealed interface Piece permits Written, Written.Text, Written.Cells {}
