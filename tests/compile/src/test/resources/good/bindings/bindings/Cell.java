package bindings;

import dev.copra.annotations.Scriptable;
import org.jspecify.annotations.NullMarked;

/**
 * A place on the board.
 *
 * @param column from the left
 * @param row from the bottom
 */
@Scriptable
@NullMarked
public record Cell(int column, int row) {
    public static final Cell ORIGIN = new Cell(0, 0);

    public Cell {
        if (column < 0) {
            throw new IllegalArgumentException("no column " + column);
        }
    }

    public Cell plus(Cell other) {
        return new Cell(column + other.column, row + other.row);
    }
}
