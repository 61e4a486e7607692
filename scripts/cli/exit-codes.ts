export const ACCEPTED = 0;
/** A verdict other than AC, or a counterexample. */
export const REJECTED = 1;
export const SETUP_ERROR = 2;
