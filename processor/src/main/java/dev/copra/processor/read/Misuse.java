package dev.copra.processor.read;

import javax.lang.model.element.Element;

/** Ends the reading of one class header or member at its first mistake, so that the mistake causes no second error. */
final class Misuse extends Exception {
    private static final long serialVersionUID = 1;

    final transient Problem problem;

    Misuse(Problem problem) {
        super(problem.text(), null, false, false);
        this.problem = problem;
    }

    Misuse(Element element, Message message, Object... arguments) {
        this(Problem.at(element, message, arguments));
    }
}
