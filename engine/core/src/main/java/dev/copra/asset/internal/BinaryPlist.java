package dev.copra.asset.internal;

import static com.dd.plist.BinaryPropertyListParser.parseUnsignedInt;

import com.dd.plist.BinaryPropertyListParser;
import com.dd.plist.NSArray;
import com.dd.plist.NSData;
import com.dd.plist.NSDate;
import com.dd.plist.NSDictionary;
import com.dd.plist.NSNumber;
import com.dd.plist.NSObject;
import com.dd.plist.NSString;
import com.dd.plist.PropertyListFormatException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a binary property list with dd-plist, which refuses cycles, and guards against what it lets through. */
final class BinaryPlist {
    private static final int TRAILER = 32;
    private static final String DAMAGED = "the binary property list is damaged or cut short";

    private final Place place;
    private int values;

    private BinaryPlist(Place place) {
        this.place = place;
    }

    static boolean begins(byte[] bytes) {
        return bytes.length >= 6 && new String(bytes, 0, 6, StandardCharsets.US_ASCII).equals("bplist");
    }

    static @Nullable Object parse(Place place, byte[] bytes) {
        BinaryPlist plist = new BinaryPlist(place);
        NSObject top;
        try {
            plist.checkObjects(bytes);
            top = BinaryPropertyListParser.parse(bytes);
        } catch (PropertyListFormatException | IOException e) {
            throw place.error(DAMAGED + ": " + e.getMessage(), e);
        } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
            throw place.error(DAMAGED, e);
        }
        return plist.value(top, 0);
    }

    /**
     * The library copies objects that overlap and hashes what sets hold, so a small file could take any amount of memory
     * or time. It also prints a warning about a length that is not an integer.
     */
    private void checkObjects(byte[] bytes) {
        int trailer = bytes.length - TRAILER;
        int width = bytes[trailer + 6];
        long count = parseUnsignedInt(bytes, trailer + 8, trailer + 16);
        int table = (int) parseUnsignedInt(bytes, trailer + 24, trailer + 32);
        if (width < 1 || width > 8 || count * width > trailer) {
            throw place.error(DAMAGED + ": its table of objects does not fit in it");
        }
        if (count > Limits.VALUES) {
            throw place.error(Limits.TOO_MANY);
        }
        long total = 0;
        for (int i = 0; i < count; i++) {
            int at = (int) parseUnsignedInt(bytes, table + i * width, table + (i + 1) * width);
            int type = (bytes[at] & 0xFF) >> 4;
            if (type == 0xB || type == 0xC) {
                throw place.error("the object at byte " + at + " is a set, which a property list cannot hold");
            }
            if (type >= 4 && type != 8 && (bytes[at] & 0xF) == 0xF) {
                int lengthType = bytes[at + 1];
                if (lengthType < 0x10 || lengthType > 0x13) {
                    throw place.error(DAMAGED + ": the object at byte " + at + " has no length");
                }
                total += parseUnsignedInt(bytes, at + 2, at + 2 + (1 << (lengthType & 3)));
            }
            if (total > bytes.length) {
                throw place.error(DAMAGED + ": the object at byte " + at + " does not fit in it");
            }
        }
    }

    /** A list that several others share is counted each time, as whoever walks the tree meets it each time. */
    private @Nullable Object value(@Nullable NSObject object, int depth) {
        if (++values > Limits.VALUES) {
            throw place.error(Limits.TOO_MANY);
        }
        if (depth == Limits.DEPTH && (object instanceof NSDictionary || object instanceof NSArray)) {
            throw place.error(Limits.TOO_DEEP);
        }
        if (object instanceof NSDictionary dictionary) {
            Map<String, @Nullable Object> map = new LinkedHashMap<>();
            dictionary.getHashMap().forEach((key, item) -> map.put(key, value(item, depth + 1)));
            return map;
        }
        if (object instanceof NSArray array) {
            List<@Nullable Object> list = new ArrayList<>();
            for (NSObject item : array.getArray()) {
                list.add(value(item, depth + 1));
            }
            return list;
        }
        if (object instanceof NSNumber number) {
            if (number.isBoolean()) {
                return number.boolValue();
            }
            return number.isInteger() ? (Object) number.longValue() : (Object) number.doubleValue();
        }
        if (object instanceof NSDate date) {
            return date.getDate().toInstant().toString();
        }
        if (object instanceof NSData data) {
            return data.bytes();
        }
        return object instanceof NSString string ? string.getContent() : null;
    }
}
