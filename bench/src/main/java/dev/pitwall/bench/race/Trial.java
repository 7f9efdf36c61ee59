package dev.pitwall.bench.race;

import dev.pitwall.bench.answer.Answer;
import dev.pitwall.bench.answer.Expectation;
import dev.pitwall.bench.database.Database;
import java.util.concurrent.Callable;

/** One piece of work that each database does: a line of the report. */
public interface Trial {
    String name();

    /** Gets ready for one run, off the clock, and returns the part to time. */
    Callable<Answer> prepare(Database database) throws Exception;

    default Expectation expectation(Database reference) throws Exception {
        return Expectation.inAnyOrder(prepare(reference).call());
    }

    /** How many queries a run holds. Of more than one, the report also gives the rate. */
    default int queryCount() {
        return 1;
    }
}
