import type { System } from "./systems/interface";
import { linux } from "./systems/linux";
import { portable } from "./systems/portable";
import { windows } from "./systems/windows";

/** With `JUDGEPACK_SYSTEM=portable`, Linux runs the code for macOS, so that tests can reach it. */
function choose(): System {
  if (process.platform === "win32") return windows;
  const isLinux = process.platform === "linux" && process.env.JUDGEPACK_SYSTEM !== "portable";
  return isLinux ? linux : portable;
}

export const system: System = choose();
