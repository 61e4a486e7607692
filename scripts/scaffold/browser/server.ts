import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import { codeOf, messageOf, SetupError } from "../../base/errors";
import { oneLine } from "../../base/text";
import { parsePayload, type Payload } from "./payload";

export const LOOPBACK = "127.0.0.1";
const MAX_BODY_MB = 16;

export interface Handlers {
  /** Returns the reply. */
  onProblem(payload: Payload): string;
  onRefusal(reason: string): void;
}

class Refusal extends Error {
  constructor(
    readonly status: number,
    reason: string,
  ) {
    super(reason);
  }
}

/** A browser names the sender of every POST in `Origin`, and a page cannot forge it. */
function checkSender({ method, headers }: IncomingMessage): void {
  if (
    headers.origin !== undefined &&
    !/^(chrome|moz|safari-web)-extension:\/\//.test(headers.origin)
  ) {
    throw new Refusal(403, "requests from web pages are not accepted");
  }
  if (!/^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i.test(headers.host ?? "")) {
    throw new Refusal(403, "the Host header must be localhost");
  }
  if (method !== "POST") throw new Refusal(405, "send a problem with POST");
  if (!/^application\/json\b/i.test(headers["content-type"] ?? "")) {
    throw new Refusal(415, "the Content-Type must be application/json");
  }
}

/** The rest of an oversized body is read and dropped, so that its sender gets to see the reply. */
function readBody(request: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    const maxBytes = MAX_BODY_MB * 1024 * 1024;
    const refuse = (): void => reject(new Refusal(413, `the body is over ${MAX_BODY_MB} MB`));
    const chunks: Buffer[] = [];
    let size = 0;
    if (Number(request.headers["content-length"]) > maxBytes) refuse();
    request.on("data", (chunk: Buffer) =>
      (size += chunk.length) > maxBytes ? refuse() : chunks.push(chunk),
    );
    request.on("end", () => resolve(new TextDecoder().decode(Buffer.concat(chunks))));
    request.on("error", reject);
  });
}

async function answer(
  request: IncomingMessage,
  handlers: Handlers,
): Promise<[status: number, reply: string]> {
  try {
    checkSender(request);
    return [200, handlers.onProblem(parsePayload(await readBody(request)))];
  } catch (error) {
    const reason = oneLine(messageOf(error));
    handlers.onRefusal(reason);
    return [
      error instanceof Refusal ? error.status : error instanceof SetupError ? 400 : 500,
      reason,
    ];
  }
}

export async function startServer(port: number, handlers: Handlers): Promise<Server> {
  const server = createServer((request, response) => {
    void answer(request, handlers).then(([status, reply]) => {
      response.writeHead(status, { "Content-Type": "text/plain; charset=utf-8" }).end(`${reply}\n`);
    });
  });
  try {
    await once(server.listen(port, LOOPBACK), "listening");
    return server;
  } catch (error) {
    if (codeOf(error) !== "EADDRINUSE") throw error;
    throw new SetupError(
      `port ${port} is taken; stop what is using it, or choose another with --port`,
    );
  }
}
