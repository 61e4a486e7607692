import { setTimeout as sleep } from "node:timers/promises";
import { inOrder } from "../../scripts/judge/runner";

/** Runs tasks that wait so many milliseconds, or throw for a negative number. */
async function run(waits, jobs, isLast) {
  const seen = { results: [], started: 0, ended: 0, most: 0 };
  async function task(ms) {
    seen.most = Math.max(seen.most, ++seen.started - seen.ended);
    await sleep(Math.abs(ms));
    seen.ended++;
    if (ms < 0) throw new Error("broken");
    return ms;
  }
  try {
    for await (const result of inOrder(waits, jobs, task, isLast)) seen.results.push(result);
  } catch (error) {
    seen.error = error.message;
  }
  return seen;
}

test("results come in order, with so many tasks under way", async () => {
  const waits = [60, 1, 2, 3, 4];
  expect(await run(waits, 2)).toEqual({ results: waits, started: 5, ended: 5, most: 2 });
  expect(await run([], 2)).toMatchObject({ results: [], started: 0 });
});

test("nothing starts after the last result, and what is under way is kept", async () => {
  expect(await run([60, 1, 2, 3], 2, (ms) => ms === 1)).toMatchObject({
    results: [60, 1],
    started: 2,
  });
});

test("an error stops the rest, and is thrown once those under way have ended", async () => {
  expect(await run([-1, 60, 2], 2)).toMatchObject({ error: "broken", started: 2, ended: 2 });
});
