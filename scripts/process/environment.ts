/** For a solution: nothing that changes how an engine behaves. */
export function minimalEnv(): NodeJS.ProcessEnv {
  return { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot };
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
