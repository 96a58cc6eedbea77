import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A program that takes webhooks, on loopback. It notes each request, and its `answer` may be changed at any time. */
export async function receiver(answer = (response) => response.end()) {
  const own = {
    answer,
    url: "",
    requests: [],
    /** The events to which it said yes. */
    accepted: () => own.requests.filter(({ status }) => status === 200).map(({ body }) => JSON.parse(body)),
    close: () => void server.close().closeAllConnections(),
  };
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => null);
    if (body === null) return;
    own.answer(response);
    const status = response.writableEnded ? response.statusCode : null;
    own.requests.push({ body, headers: request.headers, status });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(own.close);
  own.url = `http://127.0.0.1:${server.address().port}/hook`;
  return own;
}

export const answering = (status, headers) => (response) => response.writeHead(status, headers).end();
