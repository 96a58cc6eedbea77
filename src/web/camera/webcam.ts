import type { Picture } from "../../lane/camera/picture.ts";
import { differ } from "../../lane/camera/sensor.ts";
import { widthForHouse } from "../../lane/driver/camera-link.ts";
import { pictureOf } from "./pictures.ts";

/** The page rests this long after each frame, so that ticks never pile up on a slow computer. */
const REST_MS = 30;
/** A busy computer shows one frame again, which would pass for stillness. A longer repeat is the sensor's to judge. */
const REPEAT_MS = 1500;

const REFUSALS: Readonly<Record<string, string>> = {
  NotAllowedError:
    "This browser was told not to use the camera. Allow it for this site, beside the address, and try again.",
  NotFoundError: "This device has no camera. Plug one in, and try again.",
  OverconstrainedError: "The camera that was used here is not plugged in. Plug it in, or stop and choose another.",
  NotReadableError: "The camera would not start. Close any other program that is using it, and try again.",
};

/** Why this page can have no webcam at all, or null. */
export const whyNoWebcam = (): string | null =>
  isSecureContext
    ? null
    : "A browser lends its camera only to a page on localhost or HTTPS. Open this page on the computer that runs Pinfall, with localhost in its address, or run the lane's driver beside the camera.";

export const refusalOf = ({ name, message }: Error): string => REFUSALS[name] ?? `The camera failed: ${message}`;

/** With no id, the browser chooses. */
export function openWebcam(id: string): Promise<MediaStream> {
  const which = id ? { deviceId: { exact: id } } : { facingMode: "environment" };
  return navigator.mediaDevices.getUserMedia({ video: { width: 1280, height: 720, ...which } });
}

/** Each camera's id and name. A browser gives them only once it has been allowed to use one. */
export async function webcams(): Promise<[string, string][]> {
  const cameras = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === "videoinput");
  return cameras.map(({ deviceId, label }, index) => [deviceId, label || `Camera ${index + 1}`]);
}

/** Hands over ten frames a second until what it returns is called. */
export function watchFrames(stream: MediaStream, see: (frame: Picture) => void): () => void {
  const video = Object.assign(document.createElement("video"), { srcObject: stream, muted: true, playsInline: true });
  const canvas = document.createElement("canvas");
  const ticker = new Worker(new URL("./ticker.ts", import.meta.url));
  let restsUntil = 0;
  let last: { frame: Picture; at: number } | undefined;
  ticker.onmessage = () => {
    // A video keeps its last frame when the camera stops, which must not pass for a still deck.
    const isLive = stream.active && !video.paused && stream.getVideoTracks().every(({ muted }) => !muted);
    if (video.paused) video.play().catch(() => undefined);
    if (!isLive || video.videoWidth === 0 || performance.now() < restsUntil) return;
    const size = { width: video.videoWidth, height: video.videoHeight };
    const frame = pictureOf(video, size, widthForHouse(size), canvas);
    if (!last || differ(last.frame, frame)) last = { frame, at: performance.now() };
    if (last.frame === frame || performance.now() - last.at > REPEAT_MS) see(frame);
    restsUntil = performance.now() + REST_MS;
  };
  return () => ticker.terminate();
}
