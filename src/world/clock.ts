export const STEPS_A_SECOND = 60;

/** The seconds in a fixed step. */
export const STEP = 1 / STEPS_A_SECOND;

/** Sums of frame times miss a whole step by rounding errors far smaller than this. */
export const SLACK = 1e-9;
