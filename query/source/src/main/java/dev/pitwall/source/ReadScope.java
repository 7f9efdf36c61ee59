package dev.pitwall.source;

/**
 * The snapshot or transaction in which a statement reads. It comes with each scan and is no part of a plan, so a plan can
 * run again in another. Only the source that made it looks inside.
 */
public interface ReadScope {
    ReadScope NONE = new ReadScope() {};
}
