package dev.copra.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeSpec;
import dev.copra.processor.model.Creator;
import dev.copra.processor.model.EngineTypes;
import dev.copra.processor.model.Factory;
import dev.copra.processor.model.FactoryMethod;
import java.util.List;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;

/** Writes an {@code XFactory}. */
final class FactoryWriter {
    private FactoryWriter() {}

    static TypeSpec write(Factory factory) {
        ClassName subject = factory.subject().name();
        TypeSpec.Builder type = TypeSpec.classBuilder(factory.name())
                .addJavadoc("Creates {@link $T} objects.\n", subject)
                .addAnnotations(factory.annotations())
                .addModifiers(Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build());
        if (factory.subject().isPublic()) {
            type.addModifiers(Modifier.PUBLIC);
        }
        factory.methods().forEach(method -> type.addMethod(method(subject, method)));
        return type.build();
    }

    private static MethodSpec method(ClassName subject, FactoryMethod method) {
        Creator creator = method.creator();
        return MethodSpec.methodBuilder(method.name())
                .addJavadoc(method.works() ? new JavadocWriter(subject, creator).write() : CodeBlock.of(""))
                .addAnnotations(creator.annotations())
                .addAnnotations(Code.suppressing(creator.suppressions()))
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .addTypeVariables(creator.typeVariables())
                .returns(creator.created())
                .addParameters(creator.parameters())
                .varargs(creator.varargs())
                .addExceptions(creator.exceptions())
                .addCode(method.works() ? body(subject, creator) : Code.standIn(subject))
                .build();
    }

    private static CodeBlock body(ClassName subject, Creator creator) {
        List<String> parameters =
                creator.parameters().stream().map(ParameterSpec::name).toList();
        CodeBlock arguments =
                parameters.stream().map(name -> CodeBlock.of("$L", name)).collect(CodeBlock.joining(",$W"));
        CodeBlock.Builder body = CodeBlock.builder();
        Creator.Init init = creator.init();
        if (init == null) {
            return body.addStatement("return new $T($L)", creator.created(), arguments)
                    .build();
        }
        String local = localName(subject, parameters);
        body.addStatement("$T $L = new $T()", creator.created(), local, creator.created());
        if (init.canFail()) {
            body.beginControlFlow("if (!$L.$L($L))", local, init.name(), arguments)
                    .addStatement("throw new $T($T.class, $S)", EngineTypes.CREATION_EXCEPTION, subject, init.name())
                    .endControlFlow();
        } else {
            body.addStatement("$L.$L($L)", local, init.name(), arguments);
        }
        return body.addStatement("return $L", local).build();
    }

    /** Returns {@code ship} for {@code Ship}, unless a parameter or the language has that name. */
    private static String localName(ClassName subject, List<String> parameters) {
        String simple = subject.simpleName();
        String name = Character.toLowerCase(simple.charAt(0)) + simple.substring(1);
        for (int number = 1;
                parameters.contains(name) || !SourceVersion.isName(name) || name.equals("yield");
                number++) {
            name = number == 1 ? "created" : "created" + number;
        }
        return name;
    }
}
