// The layouts that `import` reads. A new one is one more row, and the first that fits is used.

import { cph } from "./cph";
import { dataFolder } from "./data-folder";
import { inOut } from "./in-out";
import { domjudge, kattis } from "./kattis";
import { libraryChecker } from "./library-checker";
import type { Layout } from "./package";
import { polygon } from "./polygon";
import { testFolder } from "./test-folder";

/** A file of settings proves that a folder is one problem. Cases alone may be strays. */
export const WITH_SETTINGS: Layout[] = [kattis, polygon, libraryChecker, domjudge];
/** These are also known within folders that hold nothing else, before the rest are tried outside. */
export const FIRST_CHOICES: Layout[] = [...WITH_SETTINGS, testFolder, cph];
export const LAYOUTS: Layout[] = [...FIRST_CHOICES, dataFolder, inOut];
