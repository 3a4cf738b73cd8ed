package carried;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.testing.TestGame;
import dev.copra.tests.compile.Scenario;
import java.lang.reflect.Method;
import java.util.Map;

public class Check implements Scenario {
    @Override
    public void play(TestGame game) throws Exception {
        Deprecated deprecated = AgingFactory.class.getMethod("create", int.class).getAnnotation(Deprecated.class);
        assertThat(deprecated.since()).isEqualTo("2");
        assertThat(deprecated.forRemoval()).isTrue();
        show(game, AgingFactory.createWithScale(2));

        Method create = MarkedFactory.class.getMethod("create", String.class, Map.Entry.class);
        assertThat(create.getAnnotatedParameterTypes()).allMatch(type -> type.toString().contains("Nullable"));
        assertThat(DocumentedFactory.createWithFile("a")).isNotNull();
    }
}
