// A small client of the inspector protocol. Node 20 has a WebSocket only behind a flag.

import { once } from "node:events";
import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "./processes";

async function findTarget(port) {
  for (const deadline = Date.now() + 60_000; ; await sleep(50)) {
    try {
      const [target] = await (await fetch(`http://127.0.0.1:${port}/json/list`)).json();
      return target.id;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** A text frame of under 64 KB. Its mask is all zeros, which leaves the text as it is. */
function frame(text) {
  const body = Buffer.from(text);
  const size = body.length < 126 ? [128 + body.length] : [254, body.length >> 8, body.length & 255];
  return Buffer.concat([Buffer.from([0x81, ...size, 0, 0, 0, 0]), body]);
}

/** Where the text of the first frame starts and ends, once all of it has come. */
function findFrame(bytes) {
  const start = { 126: 4, 127: 10 }[bytes[1]] ?? 2;
  if (bytes.length < start) return undefined;
  const size = start === 2 ? bytes[1] : start === 4 ? bytes.readUInt16BE(2) : bytes.readUInt32BE(6);
  return bytes.length < start + size ? undefined : [start, start + size];
}

export async function attach(port) {
  const headers = {
    Connection: "Upgrade",
    Upgrade: "websocket",
    "Sec-WebSocket-Key": Buffer.alloc(16).toString("base64"),
  };
  const path = `/${await findTarget(port)}`;
  const [, socket] = await once(
    request({ host: "127.0.0.1", port, path, headers }).end(),
    "upgrade",
  );
  const messages = [];
  let [unread, lastId] = [Buffer.alloc(0), 0];
  socket.on("error", () => {});
  socket.on("data", (bytes) => {
    unread = Buffer.concat([unread, bytes]);
    for (let range; (range = findFrame(unread)); unread = unread.subarray(range[1])) {
      if (unread[0] === 0x81) messages.push(JSON.parse(unread.toString("utf8", ...range)));
    }
  });
  /** Waits for a message that fits, and removes it. */
  async function take(fits) {
    await until(() => messages.some(fits));
    return messages.splice(messages.findIndex(fits), 1)[0];
  }
  return {
    async call(method, params = {}) {
      const id = ++lastId;
      socket.write(frame(JSON.stringify({ id, method, params })));
      const { result, error } = await take((message) => message.id === id);
      if (error) throw new Error(error.message);
      return result;
    },
    event: async (name, fits = () => true) =>
      (await take(({ method, params }) => method === name && fits(params))).params,
    detach: () => socket.destroy(),
  };
}
