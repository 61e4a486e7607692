// Notices when the two sides of a dialogue wait for each other.

import type { Running } from "../process/start";
import type { Channel, Wait } from "../process/systems/interface";

/** How long a side must have waited. An event loop gets longer, as it may have a timer. */
const PATIENCE_MS: Record<Wait, number> = { read: 500, write: 500, events: 2500, other: Infinity };
/** Sides that have slept for less are only taking turns, and are not looked at. */
const TURN_MS = 100;

/** Either both sides want input, or one cannot write because the other does not read. */
export type Deadlock = "no input" | "full pipe";

/** What the channels know of the dialogue. Where samples are coarse, a quick turn shows only here. */
export class Traffic {
  private bytes = 0;

  constructor(private readonly channels: Channel[]) {}

  /** Whether anything was said since the last call. */
  hasMoved(): boolean {
    const before = this.bytes;
    this.bytes = this.channels.reduce((sum, channel) => sum + (channel.traffic?.().bytes ?? 0), 0);
    return this.bytes > before;
  }

  get isBlocked(): boolean {
    return this.channels.some((channel) => channel.traffic?.().isFull);
  }
}

/** Returns a check to call at each sample. */
export function watchForDeadlock(
  sides: Running[],
  traffic: Traffic,
): (isTalking: boolean) => Deadlock | undefined {
  let [seen, seenAtMs] = ["", 0];
  return (isTalking) => {
    const asleepForMs = Math.min(...sides.map((side) => (side.hasEnded ? 0 : side.asleepForMs)));
    const waits = !isTalking && asleepForMs >= TURN_MS ? sides.map((side) => side.findWait()) : [];
    // Only time in the same waits counts: a side that has just woken may seem to wait for a moment.
    if (String(waits) !== seen) [seen, seenAtMs] = [String(waits), asleepForMs];
    const isStuck = (wait: Wait): boolean => asleepForMs - seenAtMs >= PATIENCE_MS[wait];
    if (waits.length === 0 || !waits.every(isStuck)) return undefined;
    return waits.includes("write") || traffic.isBlocked ? "full pipe" : "no input";
  };
}
