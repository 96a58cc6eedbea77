import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import type { Picture } from "../camera/picture.ts";
import { isAddress } from "./address.ts";
import { FRAMES_A_SECOND, WIDEST_FRAME } from "./limits.ts";
import { CameraTrouble, NO_ANSWER, WRONG_PASSWORD } from "./trouble.ts";

const MISSING =
  "This camera needs the program ffmpeg, which is not installed. Install it, or give the camera's snapshot or MJPEG address.";

/** What ffmpeg says may quote the address, so it is never passed on. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/\b401 |\b403 |authorization failed/i, WRONG_PASSWORD],
  [
    /No such file|Could not find video device|\b404 /i,
    "The camera is not there. Check its cable, and its name or address.",
  ],
  [/Permission denied/i, "This user may not open the camera. On Linux, add the user to the group video."],
  [/resource busy/i, "Another program is using the camera."],
  [/Connection refused|timed out|No route|unreachable|resolve hostname/i, NO_ANSWER],
  [/unknown keyword 'option'/, "An RTSP camera needs ffmpeg 5 or later. Install that, or give its snapshot address."],
  [/Invalid data|does not contain any stream|Protocol not found/i, "What is there is no video that ffmpeg can read."],
];

const RTSP = /^rtsps?:/i;
const LINUX_DEVICE = /^\/dev\/(video|v4l\/)/;
const NAMED_DEVICE = /^(dshow|avfoundation):(.+)$/;

export const isFile = (source: string): boolean =>
  !isAddress(source) && !LINUX_DEVICE.test(source) && !NAMED_DEVICE.test(source);

/** Those on which an address's own protocol may rest. */
const CARRIERS = "http,https,httpproxy,tls,tcp,udp,rtp,crypto";

/** Any user of the computer can read a command line. An address may hold a password, so ffmpeg reads it from a pipe. */
function playlistOf(address: string): string {
  const transport = RTSP.test(address) ? "option rtsp_transport tcp\n" : "";
  return `file '${address.replaceAll("'", "'\\''")}'\n${transport}`;
}

function inputFor(source: string): string[] {
  if (isAddress(source)) {
    const protocols = `pipe,${new URL(source).protocol.replace(":", "")},${CARRIERS}`;
    const live = RTSP.test(source) ? ["-fflags", "nobuffer"] : [];
    return ["-f", "concat", "-safe", "0", "-protocol_whitelist", protocols, ...live, "-i", "pipe:0"];
  }
  // A file is played at its own pace, as a camera would send it.
  if (isFile(source)) return ["-re", "-i", `file:${resolve(source)}`];
  if (LINUX_DEVICE.test(source)) return ["-f", "v4l2", "-i", source];
  const [, system, name = ""] = NAMED_DEVICE.exec(source) ?? [];
  if (system === "dshow") return ["-f", system, "-i", `video=${name}`];
  return ["-f", "avfoundation", "-framerate", "30", "-i", name];
}

const FILTERS = `fps=${FRAMES_A_SECOND},scale='min(${WIDEST_FRAME},iw)':-1`;
/** PAM is bare pixels behind a header that gives their number, so nothing is left to decode. */
const OUTPUT = ["-an", "-vf", FILTERS, "-pix_fmt", "rgba", "-c:v", "pam", "-f", "image2pipe", "pipe:1"];

/** Shows what the system's ffmpeg makes of a source, until that ends or `signal` ends it. */
export async function watchThroughFfmpeg(
  source: string,
  show: (frame: Picture) => void,
  signal: AbortSignal,
): Promise<void> {
  const words = ["-nostdin", "-loglevel", "error", ...inputFor(source), ...OUTPUT];
  const ffmpeg = spawn("ffmpeg", words, { windowsHide: true, signal, killSignal: "SIGKILL" });
  // If ffmpeg has gone before it reads this, its own end says why.
  ffmpeg.stdin.on("error", () => {}).end(isAddress(source) ? playlistOf(source) : "");
  const frames = new PamSplitter(show);
  let complaints = "";
  ffmpeg.stdout.on("data", (chunk: Buffer) => frames.take(chunk));
  ffmpeg.stderr.on("data", (chunk: Buffer) => {
    complaints = (complaints + chunk).slice(-2000);
  });
  const [status] = await once(ffmpeg, "close").catch((error: NodeJS.ErrnoException) => {
    throw error.code === "ENOENT" ? new CameraTrouble(MISSING) : error;
  });
  if (status === 0) return;
  const [, cause] = CAUSES.find(([pattern]) => pattern.test(complaints)) ?? [];
  throw new CameraTrouble(cause ?? "The program ffmpeg could not read the camera.");
}

const HEADER_END = "ENDHDR\n";
const LONGEST_HEADER = 128;

class PamSplitter {
  readonly #show: (frame: Picture) => void;
  #header = "";
  #frame: Picture | undefined;
  #filled = 0;

  constructor(show: (frame: Picture) => void) {
    this.#show = show;
  }

  take(chunk: Buffer): void {
    for (let rest = chunk; rest.length > 0; )
      rest = rest.subarray(this.#frame ? this.#fill(this.#frame, rest) : this.#readHeader(rest));
  }

  #readHeader(bytes: Buffer): number {
    const before = this.#header.length;
    this.#header += bytes.toString("latin1", 0, LONGEST_HEADER);
    const end = this.#header.indexOf(HEADER_END);
    if (end < 0) return this.#header.length - before;
    const [, width = 0, height = 0] = (/WIDTH (\d+)\nHEIGHT (\d+)/.exec(this.#header) ?? []).map(Number);
    this.#frame = { width, height, data: new Uint8Array(4 * width * height) };
    this.#header = "";
    return end + HEADER_END.length - before;
  }

  #fill(frame: Picture, bytes: Buffer): number {
    const copied = bytes.copy(frame.data as Uint8Array, this.#filled);
    this.#filled += copied;
    if (this.#filled === frame.data.length) {
      this.#frame = undefined;
      this.#filled = 0;
      this.#show(frame);
    }
    return copied;
  }
}
