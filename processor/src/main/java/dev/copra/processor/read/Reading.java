package dev.copra.processor.read;

import dev.copra.processor.model.Sibling;
import java.util.List;

/** What came of reading one class. With problems, the siblings only keep their users from failing too. */
public record Reading(List<Sibling> siblings, List<Problem> problems) {}
