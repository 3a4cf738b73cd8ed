package dev.copra.processor.read;

import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** An error and its place: an element, or one value of an annotation on it. */
public record Problem(
        String text,
        Element element,
        @Nullable AnnotationMirror annotation,
        @Nullable AnnotationValue value) {
    public static Problem at(Element element, Message message, Object... arguments) {
        return new Problem(message.format(arguments), element, null, null);
    }
}
