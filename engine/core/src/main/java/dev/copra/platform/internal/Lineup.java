package dev.copra.platform.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A list that may change while it is being walked, by the engine's one rule: what is removed is never visited again,
 * and what is added waits for the next pass. Removal takes constant time and leaves a hole; holes are closed in bulk
 * between passes. A subclass may keep arrays in step with the members.
 *
 * @param <M> the type of the members
 */
public class Lineup<M extends Lineup.Member> {
    /** Something that stands in one lineup at a time. */
    public abstract static class Member {
        int place = -1;
    }

    private @Nullable Member[] members = new Member[0];
    private int size;
    private int holes;
    private int passes;

    /** Returns where a member stands, or -1 if it is in no lineup. */
    public static int placeOf(Member member) {
        return member.place;
    }

    /** Appends a member, and returns its place. */
    public final int add(M member) {
        if (placeOf(member) >= 0) {
            throw new IllegalStateException(member + " already stands in a lineup.");
        }
        if (size == members.length && !closeHolesIfMany()) {
            members = Arrays.copyOf(members, size + size / 2 + 2);
            grow(members.length);
        }
        ((Member) member).place = size;
        members[size] = member;
        return size++;
    }

    public final void remove(M member) {
        int place = placeOf(member);
        ((Member) member).place = -1;
        members[place] = null;
        holes++;
        vacate(place);
    }

    public final boolean isEmpty() {
        return size == holes;
    }

    /** Returns how many members there are. */
    public final int count() {
        return size - holes;
    }

    /** Starts a pass, and returns the place before which it ends. Pair it with {@link #endPass} in a finally. */
    public final int beginPass() {
        closeHolesIfMany();
        passes++;
        return size;
    }

    public final void endPass() {
        passes--;
    }

    public final boolean isInPass() {
        return passes > 0;
    }

    /** Returns the member at a place, or null for a hole. */
    @SuppressWarnings("unchecked") // Only add fills the array.
    public final @Nullable M at(int place) {
        return (M) members[place];
    }

    /** Returns a new list of the members. */
    public final List<M> toList() {
        List<M> list = new ArrayList<>(count());
        for (int place = 0; place < size; place++) {
            M member = at(place);
            if (member != null) {
                list.add(member);
            }
        }
        return list;
    }

    /** Called when there are to be more places. */
    protected void grow(int capacity) {}

    /** Called when a member moves up; its former place is vacated afterwards. */
    protected void move(int from, int to) {}

    /** Called when a place becomes empty. */
    protected void vacate(int place) {}

    private boolean closeHolesIfMany() {
        if (passes > 0 || holes * 4 <= size) {
            return false;
        }
        int kept = 0;
        for (int place = 0; place < size; place++) {
            Member member = members[place];
            if (member == null) {
                continue;
            }
            if (place != kept) {
                members[kept] = member;
                members[place] = null;
                member.place = kept;
                move(place, kept);
                vacate(place);
            }
            kept++;
        }
        size = kept;
        holes = 0;
        return true;
    }
}
