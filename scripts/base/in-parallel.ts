/**
 * Does the task for 0, 1, 2 and so on below `count`, `jobs` at a time. Once a task gives false or
 * throws, no more are started, and those under way are waited for.
 */
export async function inParallel(
  count: number,
  jobs: number,
  task: (index: number) => Promise<boolean>,
): Promise<void> {
  let next = 0;
  async function work(): Promise<void> {
    try {
      while (next < count && (await task(next++)));
    } finally {
      next = count;
    }
  }
  const ends = await Promise.allSettled(Array.from({ length: jobs }, work));
  for (const end of ends) if (end.status === "rejected") throw end.reason;
}
