// The guards are declared in the files below, and run here, so that one test can see them all.

import "./containers";
import "./flows";
import "./graphs";
import "./numbers";
import "./ranges";
import "./sequences";
import { guarded, LIBRARY_DIR } from "./guard";
import { namesWithStatedCosts } from "./stated";

test("every cost that a doc comment states has a guard, and every guard has such a cost", () => {
  expect([...guarded].sort()).toStrictEqual([...namesWithStatedCosts(LIBRARY_DIR)].sort());
});
