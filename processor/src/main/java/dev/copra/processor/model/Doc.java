package dev.copra.processor.model;

/**
 * What editors show of a class or member.
 *
 * @param javadoc its comment as it was written, or empty
 */
public record Doc(String javadoc, boolean deprecated) {
    public static final Doc NONE = new Doc("", false);
}
