// Node's types, less the file that gives every array an `at`, and the types of `fetch`, which
// would bring that file back.
/// <reference types="node/globals.typedarray" />
/// <reference types="node/buffer.buffer" />
/// <reference types="node/globals" />
/// <reference types="node/web-globals/abortcontroller" />
/// <reference types="node/web-globals/domexception" />
/// <reference types="node/web-globals/events" />
/// <reference types="node/assert" />
/// <reference types="node/assert/strict" />
/// <reference types="node/async_hooks" />
/// <reference types="node/buffer" />
/// <reference types="node/child_process" />
/// <reference types="node/cluster" />
/// <reference types="node/console" />
/// <reference types="node/constants" />
/// <reference types="node/crypto" />
/// <reference types="node/dgram" />
/// <reference types="node/diagnostics_channel" />
/// <reference types="node/dns" />
/// <reference types="node/dns/promises" />
/// <reference types="node/domain" />
/// <reference types="node/events" />
/// <reference types="node/fs" />
/// <reference types="node/fs/promises" />
/// <reference types="node/http" />
/// <reference types="node/http2" />
/// <reference types="node/https" />
/// <reference types="node/inspector.generated" />
/// <reference types="node/module" />
/// <reference types="node/net" />
/// <reference types="node/os" />
/// <reference types="node/path" />
/// <reference types="node/perf_hooks" />
/// <reference types="node/process" />
/// <reference types="node/punycode" />
/// <reference types="node/querystring" />
/// <reference types="node/readline" />
/// <reference types="node/readline/promises" />
/// <reference types="node/repl" />
/// <reference types="node/sea" />
/// <reference types="node/stream" />
/// <reference types="node/stream/promises" />
/// <reference types="node/stream/consumers" />
/// <reference types="node/stream/web" />
/// <reference types="node/string_decoder" />
/// <reference types="node/test" />
/// <reference types="node/timers" />
/// <reference types="node/timers/promises" />
/// <reference types="node/tls" />
/// <reference types="node/trace_events" />
/// <reference types="node/tty" />
/// <reference types="node/url" />
/// <reference types="node/util" />
/// <reference types="node/v8" />
/// <reference types="node/vm" />
/// <reference types="node/wasi" />
/// <reference types="node/worker_threads" />
/// <reference types="node/zlib" />
/// <reference types="node/compatibility/disposable" />
/// <reference types="node/compatibility/iterators" />

interface ImportMeta {
  /** Whether this file is the solution itself, and not one that it imports. */
  main: boolean;
}
