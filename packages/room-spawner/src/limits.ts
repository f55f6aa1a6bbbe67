/** The largest count, budget, cost, cap or summons, and the most enemies and draws in a room. */
export const AMOUNT_LIMIT = 100_000;

/** The most types, groups, pools or vars in a table. A table at both limits loads in 512 MB. */
export const NAME_LIMIT = 50_000;

/** The most entries in all of a table's pools. */
export const ENTRY_LIMIT = 100_000;

export const NO_REPEAT_LIMIT = 1_000;

export const PACK_LIMIT = 100;

/** Keeps the sum of all weights finite. */
export const WEIGHT_LIMIT = 1e12;

/** Bounds a list of values: a room's total cost, a condition's cases, or a table's rolls. */
export const VALUE_LIMIT = 1_000_000;

export const ATTEMPT_LIMIT = 10_000;

export const EXTENDS_LIMIT = 32;

/** How deep pools may lie within pools. Loading and drawing recurse that deep. */
export const POOL_DEPTH_LIMIT = 200;

/** The longest run that a prediction covers. */
export const RUN_LIMIT = 100_000;
