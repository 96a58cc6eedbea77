import { connect } from "node:net";
import { setImmediate as nextTurn } from "node:timers/promises";

/**
 * A `fetch` that pipelines on one socket. Calls made in the same turn reach the server in one write, and so share a
 * commit. `heard` is told of each request and its answer.
 */
export function pipeline(url, heard) {
  const { host, hostname, port } = new URL(url);
  const socket = connect({ host: hostname, port: Number(port), noDelay: true });
  const waiting = [];
  let unread = Buffer.alloc(0);

  socket.on("data", (chunk) => {
    unread = Buffer.concat([unread, chunk]);
    for (let answer = firstAnswer(unread); answer; answer = firstAnswer(unread)) {
      unread = unread.subarray(answer.length);
      waiting.shift().resolve(answer);
    }
  });
  socket.on("error", (error) => {
    for (const { reject } of waiting.splice(0)) reject(error);
  });

  async function fetch(address, { method = "GET", headers = {}, body = "" } = {}) {
    const path = address.slice(url.length);
    const bytes = Buffer.from(body instanceof Blob ? await body.arrayBuffer() : body);
    const sent = bytes.includes(0) ? "(a file)" : bytes.toString();
    const fields = Object.entries({ ...headers, host, "content-length": bytes.length });
    const head = fields.map(([name, value]) => `${name}: ${value}\r\n`).join("");
    socket.cork();
    socket.write(`${method} ${path} HTTP/1.1\r\n${head}\r\n`);
    socket.write(bytes);
    setImmediate(() => socket.uncork());
    const { status, text } = await new Promise((resolve, reject) => waiting.push({ resolve, reject }));
    heard({ method, path, sent, status, text });
    return { status, ok: status < 300, json: async () => JSON.parse(text) };
  }

  /** Waits for every answer, also those that a command stopped waiting for at its first refusal. */
  async function settled() {
    do await nextTurn();
    while (waiting.length > 0);
  }
  return { fetch, settled, close: () => socket.destroy() };
}

/** The answer at the start of some bytes, once all of it is there. */
function firstAnswer(bytes) {
  const start = bytes.indexOf("\r\n\r\n") + 4;
  if (start < 4) return null;
  const head = bytes.toString("latin1", 0, start);
  const length = start + Number(/^content-length: (\d+)/im.exec(head)?.[1] ?? 0);
  if (bytes.length < length) return null;
  return { status: Number(head.split(" ")[1]), text: bytes.toString("utf8", start, length), length };
}
