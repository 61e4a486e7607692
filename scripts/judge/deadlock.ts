// Notices when the two sides of a dialogue wait for each other.

import { findWait, HAS_PROC, type Wait } from "../process/systems/proc";
import type { Running } from "../process/start";

/** How long a side must have waited. An event loop gets longer, as it may have a timer. */
const PATIENCE_MS: Record<Wait, number> = { read: 500, write: 500, events: 2500, other: Infinity };
/** Sides that have slept for less are only taking turns, and are not looked at. */
const TURN_MS = 100;

/** Either both sides want input, or one cannot write because the other does not read. */
export type Deadlock = "no input" | "full pipe";

/** Returns a check to call at each sample. */
export function watchForDeadlock(sides: Running[]): () => Deadlock | undefined {
  let [seen, seenAtMs] = ["", 0];
  return () => {
    const asleepForMs = Math.min(...sides.map((side) => (side.hasEnded ? 0 : side.asleepForMs)));
    const waits = HAS_PROC && asleepForMs >= TURN_MS ? sides.map(({ pid }) => findWait(pid)) : [];
    // Only time in the same waits counts: a side that has just woken may seem to wait for a moment.
    if (String(waits) !== seen) [seen, seenAtMs] = [String(waits), asleepForMs];
    const isStuck = (wait: Wait): boolean => asleepForMs - seenAtMs >= PATIENCE_MS[wait];
    if (waits.length === 0 || !waits.every(isStuck)) return undefined;
    return waits.includes("write") ? "full pipe" : "no input";
  };
}
