package dev.copra.tests.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.processor.CopraProcessor;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Runs Copra's processor behind a wrapped {@link Filer}, as Gradle does. */
final class WatchedProcessor extends Bystander {
    /** Hears of each file before it is created. */
    interface Watcher {
        void creating(String name, List<Element> origins) throws IOException;
    }

    private final Processor processor = new CopraProcessor();
    private final Watcher watcher;

    WatchedProcessor(Watcher watcher) {
        this.watcher = watcher;
    }

    @Override
    public synchronized void init(ProcessingEnvironment environment) {
        super.init(environment);
        Filer filer = proxy(Filer.class, (self, method, arguments) -> {
            assertThat(method.getName())
                    .as("an isolating processor only creates files")
                    .isIn("createSourceFile", "createResource");
            int last = arguments.length - 1;
            watcher.creating(arguments[last - 1].toString(), List.of((Element[]) arguments[last]));
            return method.invoke(environment.getFiler(), arguments);
        });
        processor.init(proxy(
                ProcessingEnvironment.class,
                (self, method, arguments) ->
                        method.getName().equals("getFiler") ? filer : method.invoke(environment, arguments)));
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        assertThat(processor.process(annotations, round))
                .as("claims every annotation")
                .isFalse();
        return false;
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(
                Proxy.newProxyInstance(WatchedProcessor.class.getClassLoader(), new Class<?>[] {type}, handler));
    }
}
