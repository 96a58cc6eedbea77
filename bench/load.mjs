import { once } from "node:events";
import { connect } from "node:net";
import { percentile99 } from "./measure.mjs";

export function request(path, body, headers = {}) {
  const json = body === undefined ? "" : JSON.stringify(body);
  const all = {
    host: "127.0.0.1",
    ...(json && { "content-type": "application/json", "content-length": Buffer.byteLength(json) }),
    ...headers,
  };
  return `${json ? "POST" : "GET"} ${path} HTTP/1.1\r\n${Object.entries(all)
    .map(([name, value]) => `${name}: ${value}\r\n`)
    .join("")}\r\n${json}`;
}

/** Sends each request once, one at a time on each connection. Any reply but a success stops the run. */
export async function load(port, requests, connections = 16) {
  const latencies = [];
  let [sent, bytes] = [0, 0];
  async function converse() {
    const socket = connect({ host: "127.0.0.1", port, noDelay: true });
    let [sentAt, unread] = [0, 0];
    function sendNext() {
      sentAt = performance.now();
      if (sent < requests.length) socket.write(requests[sent++]);
      else socket.end();
    }
    socket.on("connect", sendNext).on("data", (chunk) => {
      if (unread === 0) {
        const bodyAt = chunk.indexOf("\r\n\r\n") + 4;
        const [, length] = /^HTTP\/1.1 20[01] .*content-length: (\d+)/is.exec(chunk.latin1Slice(0, bodyAt)) ?? [];
        if (!length) return socket.destroy(new Error(`Unexpected reply: ${chunk}`));
        unread = bodyAt + Number(length);
        bytes += Number(length);
      }
      unread -= chunk.length;
      if (unread > 0) return;
      latencies.push(performance.now() - sentAt);
      sendNext();
    });
    await once(socket, "close");
  }
  const start = performance.now();
  await Promise.all(Array.from({ length: connections }, converse));
  return {
    perSecond: (1000 * requests.length) / (performance.now() - start),
    p99: percentile99(latencies),
    replyBytes: Math.round(bytes / requests.length),
  };
}
