package dev.copra.processor.read;

import com.palantir.javapoet.ClassName;
import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.GameScene;
import dev.copra.processor.model.EngineTypes;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** What a class's annotation makes it. */
enum Role {
    DELEGATE(GameDelegate.class),
    SCENE(GameScene.class),
    NODE(GameNode.class);

    private final Class<? extends Annotation> annotation;

    Role(Class<? extends Annotation> annotation) {
        this.annotation = annotation;
    }

    static List<Role> of(TypeElement type) {
        return Stream.of(values())
                .filter(role -> Mark.isOn(type, role.annotation))
                .toList();
    }

    /** Requires that the class can play this role. */
    void check(TypeElement type) throws Misuse {
        String name = Names.of(type);
        if (type.getKind() != ElementKind.CLASS && !(this == DELEGATE && type.getKind() == ElementKind.RECORD)) {
            throw new Misuse(type, Message.NOT_A_CLASS, name, Classes.kind(type), "a " + this);
        }
        boolean isNode = Classes.extendsClass(type, EngineTypes.NODE);
        boolean isScene = Classes.extendsClass(type, EngineTypes.SCENE);
        if (this == DELEGATE) {
            if (isNode) {
                throw new Misuse(type, Message.DELEGATE_IS_NODE, name);
            }
            if (Classes.implementsInterface(type, EngineTypes.APPLICATION_DELEGATE)) {
                throw new Misuse(type, Message.DELEGATE_BY_HAND, name);
            }
        } else if (!isNode) {
            ClassName base = this == SCENE ? EngineTypes.SCENE : EngineTypes.NODE;
            throw new Misuse(type, Message.NOT_A_NODE, name, this, base.canonicalName());
        } else if (isScene != (this == SCENE)) {
            throw new Misuse(type, isScene ? Message.SCENE_AS_NODE : Message.NODE_AS_SCENE, name);
        }
    }

    @Override
    public String toString() {
        return "@" + annotation.getSimpleName();
    }
}
