/** For a solution: nothing that changes how an engine behaves. */
export function minimalEnv(): NodeJS.ProcessEnv {
  return { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot };
}

/** For a solution's script, which off Linux is told that it is on Linux. */
export function solutionEnv(env = minimalEnv()): NodeJS.ProcessEnv {
  return { ...env, JUDGEPACK_SOLUTION: "1" };
}

/** For the user's tools: their own environment, less what colours Node's output or slows it. */
export function toolEnv(): NodeJS.ProcessEnv {
  const dropped = {
    NODE_OPTIONS: undefined,
    FORCE_COLOR: undefined,
    NODE_EXTRA_CA_CERTS: undefined,
  };
  return { ...process.env, ...dropped, PYTHONDONTWRITEBYTECODE: "1", PYTHONUTF8: "1" };
}
