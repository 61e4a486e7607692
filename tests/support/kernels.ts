/** The library, loaded afresh, so that no kernel or table is left from another test. */
export function freshLibrary() {
  let library;
  jest.isolateModules(() => (library = jest.requireActual("../../scripts/library")));
  return library;
}

/** Runs `work` as a bundle would that was built with kernels "on" or "off". */
export function withKernels(setting, work) {
  process.env.JUDGEPACK_WASM = setting;
  try {
    return work();
  } finally {
    delete process.env.JUDGEPACK_WASM;
  }
}

/** Declares tests twice, for the vector path and the plain one. `body` is given the library. */
export function onBothPaths(body) {
  describe.each(["on", "off"])("with kernels %s", (setting) => {
    beforeAll(() => void (process.env.JUDGEPACK_WASM = setting));
    afterAll(() => void delete process.env.JUDGEPACK_WASM);
    body(freshLibrary());
  });
}
