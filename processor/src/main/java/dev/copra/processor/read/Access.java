package dev.copra.processor.read;

import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** What a generated class, which shares only the package with its subject, can reach. */
final class Access {
    private Access() {}

    /** Requires that the class can be named and created from elsewhere in its package. */
    static void requireReachable(TypeElement subject) throws Misuse {
        List<TypeElement> nest = Classes.outwards(subject);
        for (TypeElement type : nest) {
            if (Classes.has(type, Modifier.PRIVATE)) {
                throw new Misuse(
                        subject,
                        Message.PRIVATE_CLASS,
                        Names.of(subject),
                        type.equals(subject) ? "it" : Names.of(type));
            }
        }
        if (TypeParts.isInner((DeclaredType) subject.asType())) {
            throw new Misuse(subject, Message.INNER_CLASS, Names.of(subject), Names.of(nest.get(1)));
        }
    }

    /** Requires that every part of a type can be named beside the subject. */
    static void requireVisible(TypeMirror type, TypeElement subject, Element blamed) throws Misuse {
        for (DeclaredType part : TypeParts.named(type)) {
            requireVisible(Classes.of(part), subject, blamed);
        }
    }

    static void requireVisible(TypeElement type, TypeElement subject, Element blamed) throws Misuse {
        for (TypeElement each : Classes.outwards(type)) {
            boolean isPrivate = Classes.has(each, Modifier.PRIVATE);
            if (!isVisibleInItself(each, subject)) {
                String reason = (each.equals(type) ? "it" : Names.of(each))
                        + (isPrivate ? " is private" : " is not public and lies in another package");
                throw new Misuse(blamed, Message.HIDDEN_TYPE, Names.of(type), reason, Names.of(subject));
            }
        }
    }

    /** Returns whether a non-private method of the subject or a superclass can be called on it from its package. */
    static boolean canCall(ExecutableElement method, TypeElement subject) {
        if (Classes.has(method, Modifier.PUBLIC)) {
            return true;
        }
        List<TypeElement> lineage = Classes.lineage(subject);
        int owner = lineage.indexOf(Classes.owner(method));
        // A package-private method is not inherited through a class of another package.
        int end = Classes.has(method, Modifier.PROTECTED) ? owner + 1 : lineage.size();
        return lineage.subList(owner, end).stream().allMatch(type -> Classes.samePackage(type, subject));
    }

    static boolean isPublic(TypeElement type) {
        return Classes.outwards(type).stream().allMatch(each -> Classes.has(each, Modifier.PUBLIC));
    }

    /** Returns whether a class can be named beside the subject. */
    static boolean isVisible(TypeElement type, TypeElement subject) {
        return Classes.outwards(type).stream().allMatch(each -> isVisibleInItself(each, subject));
    }

    private static boolean isVisibleInItself(TypeElement type, TypeElement subject) {
        return Classes.has(type, Modifier.PUBLIC)
                || (!Classes.has(type, Modifier.PRIVATE) && Classes.samePackage(type, subject));
    }
}
