/** The largest count, budget, cost, cap or summons. */
export const AMOUNT_LIMIT = 100_000;

export const TYPE_LIMIT = 1_000;

export const PACK_LIMIT = 100;

/** Keeps the sum of all weights finite. */
export const WEIGHT_LIMIT = 1e12;

/** Bounds the length of a distribution: a room's total cost, or the cases of a condition. */
export const VALUE_LIMIT = 1_000_000;

export const ATTEMPT_LIMIT = 10_000;

export const EXTENDS_LIMIT = 32;
