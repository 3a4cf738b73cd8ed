package carried;

import dev.copra.annotations.Create;
import java.util.Map;
import org.jspecify.annotations.NonNull;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.NullUnmarked;
import org.jspecify.annotations.Nullable;

@NullMarked
public class Marked<T extends @Nullable Object> {
    @Create
    Marked(@Nullable String name, Map.@Nullable Entry<String, ? extends @Nullable T> entry) {}

    @Create
    Marked(@Nullable String @Nullable [] names, @Nullable Object... rest) {}

    @Create
    @NullUnmarked
    Marked(@NonNull T value, int @Nullable [][] grid) {}

    static Object asNullAwaySeesIt() {
        return null;
    }
}
