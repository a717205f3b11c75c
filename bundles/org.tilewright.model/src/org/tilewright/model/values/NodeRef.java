package org.tilewright.model.values;

/** Names a node of the same scene by its id, so that it survives renaming and moving. */
public record NodeRef(String id) {
    public static NodeRef parse(String text) {
        return new NodeRef(text);
    }

    @Override
    public String toString() {
        return id;
    }
}
