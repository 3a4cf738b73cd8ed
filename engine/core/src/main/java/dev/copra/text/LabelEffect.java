package dev.copra.text;

/** What {@link Label#disableEffect(LabelEffect)} takes away. */
public enum LabelEffect {
    OUTLINE,
    SHADOW,
    ALL
}
