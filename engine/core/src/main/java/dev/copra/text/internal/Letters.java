package dev.copra.text.internal;

import java.lang.Character.UnicodeScript;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The Latin letters, digits and signs of a font whose place depends only on the one before. Text of nothing else, such
 * as a score, is set from these tables with no shaping.
 */
final class Letters {
    /** The end of the blocks of punctuation, arrows and signs. */
    private static final char LIMIT = 0x2800;

    private static final float UNKNOWN = Float.POSITIVE_INFINITY;

    static final class Letter {
        final int glyph;
        final float advance;
        private final char character;
        private final int number;
        private float[] kerningByNumberOfNext = new float[0];

        private Letter(char character, int number, int glyph, float advance) {
            this.character = character;
            this.number = number;
            this.glyph = glyph;
            this.advance = advance;
        }
    }

    private final Font font;
    private @Nullable Letter[] byCharacter = new Letter[128];
    private int count;

    Letters(Font font) {
        this.font = font;
    }

    /** Returns a character's measures, or null if it needs shaping or another font. */
    @Nullable
    Letter get(char character) {
        if (character >= byCharacter.length) {
            if (character >= LIMIT) {
                return null;
            }
            byCharacter = Arrays.copyOf(byCharacter, character + 1);
        }
        Letter letter = byCharacter[character];
        if (letter == null) {
            letter = measure(character);
            byCharacter[character] = letter;
        }
        return letter.glyph == 0 ? null : letter;
    }

    /** Returns the kerning of a pair, or NaN if it needs shaping. */
    float kerning(Letter left, Letter right) {
        int known = left.kerningByNumberOfNext.length;
        if (right.number >= known) {
            left.kerningByNumberOfNext = Arrays.copyOf(left.kerningByNumberOfNext, count);
            Arrays.fill(left.kerningByNumberOfNext, known, count, UNKNOWN);
        }
        if (left.kerningByNumberOfNext[right.number] == UNKNOWN) {
            left.kerningByNumberOfNext[right.number] = font.kerning(left.character, right.character);
        }
        return left.kerningByNumberOfNext[right.number];
    }

    private Letter measure(char character) {
        UnicodeScript script = UnicodeScript.of(character);
        int glyph = font.glyph(character);
        boolean simple = glyph != 0
                && (script == UnicodeScript.LATIN || script == UnicodeScript.COMMON)
                && Character.getDirectionality(character) != Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC
                && Character.getDirectionality(character) != Character.DIRECTIONALITY_ARABIC_NUMBER
                && !Characters.isInvisible(character)
                && !Characters.isAttached(character)
                && font.standsAlone(character);
        return simple ? new Letter(character, count++, glyph, font.advance(glyph)) : new Letter(character, -1, 0, 0);
    }
}
