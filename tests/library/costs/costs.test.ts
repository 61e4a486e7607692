// The guards are declared in the files below, and run here, so that one test can see them all.

import * as library from "../../../scripts/library";
import { LIBRARY_DIR } from "../../../scripts/base/paths";
import "./algebra";
import "./arrays";
import "./containers";
import "./flows";
import "./geometry";
import "./graphs";
import "./hashing";
import "./int64";
import "./numbers";
import "./range-structures";
import "./ranges";
import "./sequences";
import "./walks";
import { counted, guarded } from "./guard";
import { namesWithStatedCosts } from "./stated";

// Importing the library also tells `jest --findRelatedTests`, and so Stryker, that these test it.
test("the counted library has every export", () => {
  expect(Object.keys(counted).sort()).toStrictEqual(Object.keys(library).sort());
});

test("every cost that a doc comment states has a guard, and every guard has such a cost", () => {
  expect([...guarded].sort()).toStrictEqual([...namesWithStatedCosts(LIBRARY_DIR)].sort());
});
