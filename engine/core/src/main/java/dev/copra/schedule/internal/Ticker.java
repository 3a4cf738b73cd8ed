package dev.copra.schedule.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.platform.internal.Lineup;
import dev.copra.spi.Services;
import java.util.Map;
import java.util.TreeMap;

/** Runs a frame's updates by rising priority, and then its timers by owner. */
public final class Ticker {
    final Lineup<Agenda> withTimers = new Lineup<>();
    long pass;

    private final Services services;
    private final Map<Integer, UpdateList> updatesByPriority = new TreeMap<>();
    private UpdateList[] updateLists = new UpdateList[0];
    private boolean prioritiesChanged;

    public Ticker(Services services) {
        this.services = services;
    }

    public void tick(float dt) {
        runUpdates(dt);
        runTimers(dt);
    }

    void add(Update update, boolean active) {
        UpdateList list = updatesByPriority.get(update.priority);
        if (list == null) {
            list = new UpdateList(update.priority);
            updatesByPriority.put(update.priority, list);
            prioritiesChanged = true;
        }
        list.add(update);
        list.setActive(update, active);
    }

    void remove(Update update) {
        listOf(update).remove(update);
    }

    void setActive(Update update, boolean active) {
        listOf(update).setActive(update, active);
    }

    private UpdateList listOf(Update update) {
        return requireNonNull(updatesByPriority.get(update.priority));
    }

    private void runUpdates(float dt) {
        if (prioritiesChanged) {
            prioritiesChanged = false;
            updatesByPriority.values().removeIf(UpdateList::isEmpty);
            updateLists = updatesByPriority.values().toArray(new UpdateList[0]);
        }
        // All priorities make one pass, so an update added by another waits for the next frame whatever its own.
        for (UpdateList list : updateLists) {
            list.end = list.beginPass();
        }
        try {
            for (UpdateList list : updateLists) {
                list.run(dt, services);
            }
        } finally {
            for (UpdateList list : updateLists) {
                list.endPass();
            }
        }
    }

    private void runTimers(float dt) {
        pass++;
        int end = withTimers.beginPass();
        try {
            for (int place = 0; place < end; place++) {
                Agenda agenda = withTimers.at(place);
                if (agenda != null) {
                    agenda.tickTimers(pass, dt, services);
                }
            }
        } finally {
            withTimers.endPass();
        }
    }
}
