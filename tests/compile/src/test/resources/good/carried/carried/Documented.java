package carried;

import dev.copra.annotations.Create;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class Documented {
    static final int PRICE = 5;

    Documented() {}

    /**
     * Costs $5, or $L and $T, in C:\u005cusers; see {@link #PRICE}, {@value #PRICE} and {@link List#add(int, Object)}.
     * Café, {@linkplain Map a {@code Map}} and {@link
     * Set}.
     *
     * <pre>{@code
     * var level = create("a");
     *     indented();
     * }</pre>
     *
     * @param file where it is, on
     *     two lines
     * @return whether it loaded
     * @throws IOException if it cannot be read
     * @throws UncheckedIOException if it cannot be closed
     * @see #PRICE
     * @see "The manual"
     * @since 1.1
     */
    @Create
    boolean initWithFile(String file) throws IOException {
        return true;
    }

    /** {@return whether it worked} */
    @Create
    boolean initWithSize(int size) {
        return true;
    }
}
