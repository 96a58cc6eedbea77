import { JpegSplitter } from "./jpeg-splitter.ts";
import { Login } from "./login.ts";
import { CameraTrouble, MAX_PICTURE_BYTES, NO_ANSWER, tooLarge, WRONG_PASSWORD } from "./trouble.ts";

type Body = AsyncIterable<Uint8Array>;

/**
 * Hands on the compressed pictures at a web address, which may give one at a time or a stream of them. `offer` says when
 * it is ready for another. It resolves to "video" at once if the address has some other kind of video.
 */
export async function watchWebAddress(
  address: string,
  offer: (picture: Uint8Array) => Promise<void>,
  signal: AbortSignal,
): Promise<"video" | "ended"> {
  const login = new Login(address);
  for (;;) {
    // Each request has a signal of its own, since fetch leaves a listener on the one that it is given.
    const request = new AbortController();
    const abort = (): void => request.abort();
    signal.throwIfAborted();
    signal.addEventListener("abort", abort);
    try {
      const { type, body } = await open(login, request.signal);
      if (/^(video|audio)\/(?!.*jpe?g)|mpegurl|dash\+xml/.test(type)) return "video";
      if (/^(multipart|video)\//.test(type)) return await follow(body, offer);
      await offer(await whole(body));
    } finally {
      signal.removeEventListener("abort", abort);
      abort();
    }
  }
}

async function open(login: Login, signal: AbortSignal): Promise<{ type: string; body: Body }> {
  const { status, headers, body } = await login.fetch(signal).catch(() => {
    throw new CameraTrouble(NO_ANSWER);
  });
  if (status === 401 || status === 403) throw new CameraTrouble(WRONG_PASSWORD);
  if (status !== 200 || !body) throw new CameraTrouble(`The camera has no picture at its address (HTTP ${status}).`);
  const type = (headers.get("content-type") ?? "").toLowerCase();
  if (type.startsWith("text/html"))
    throw new CameraTrouble("The camera's address is that of a web page. Give its snapshot or MJPEG address.");
  return { type, body };
}

async function follow(body: Body, offer: (picture: Uint8Array) => Promise<void>): Promise<"ended"> {
  const splitter = new JpegSplitter();
  for await (const chunk of body) {
    const picture = splitter.take(chunk);
    // The stream is never kept waiting, or its pictures would grow old on the way.
    if (picture) void offer(picture);
  }
  return "ended";
}

async function whole(body: Body): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body) {
    bytes += chunk.length;
    if (bytes > MAX_PICTURE_BYTES) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
