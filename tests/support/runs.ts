/** A finished run that exited with 0 and printed nothing, unless these fields say otherwise. */
export function finished(fields = {}) {
  const run = { exitCode: 0, signal: null, cpuMs: 0, memoryMb: 0, stderr: "", ...fields };
  return { ...run, stdout: Buffer.from(fields.stdout ?? "") };
}
