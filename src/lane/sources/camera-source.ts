import { setTimeout as sleep } from "node:timers/promises";
import type { Picture } from "../camera/picture.ts";
import { isWebAddress } from "./address.ts";
import { Decoder } from "./decoder.ts";
import { isFile, watchThroughFfmpeg } from "./ffmpeg.ts";
import { CameraTrouble } from "./trouble.ts";
import { watchWebAddress } from "./web-camera.ts";

const CONNECTING = "The camera has sent no picture yet.";
const SILENT = "The camera has stopped sending pictures.";
const UNREADABLE = "What the camera sends is no JPEG or PNG picture.";
const PLAYED = "The camera's file has been played to its end.";

export interface Patience {
  /** A connection that brings no picture for this long is made afresh. */
  readonly silenceMs: number;
  readonly retryMs: number;
}

/** The frames of a snapshot address, an MJPEG address or whatever ffmpeg opens. It connects again by itself. */
export class CameraSource {
  readonly #source: string;
  readonly #patience: Patience;
  #trouble: string | null = CONNECTING;

  constructor(source: string, patience: Patience = { silenceMs: 15_000, retryMs: 2000 }) {
    this.#source = source;
    this.#patience = patience;
  }

  /** What it returns stops it. */
  start(see: (frame: Picture) => void): () => void {
    const stopping = new AbortController();
    void this.#keepWatching(see, stopping.signal);
    return () => stopping.abort();
  }

  trouble(): string | null {
    return this.#trouble;
  }

  async #keepWatching(see: (frame: Picture) => void, stopped: AbortSignal): Promise<void> {
    while (!stopped.aborted) {
      this.#trouble = await this.#watchOnce(see, stopped);
      // Played again, its balls would be scored again.
      if (this.#trouble === PLAYED) return;
      await sleep(this.#patience.retryMs, undefined, { signal: stopped }).catch(() => undefined);
    }
  }

  /** Resolves to why the pictures ended. */
  async #watchOnce(see: (frame: Picture) => void, stopped: AbortSignal): Promise<string> {
    const attempt = new AbortController();
    const giveUp = (): void => attempt.abort();
    const silence = setTimeout(giveUp, this.#patience.silenceMs);
    stopped.addEventListener("abort", giveUp);
    const show = (frame: Picture | null): void => {
      if (attempt.signal.aborted) return;
      this.#trouble = frame ? null : UNREADABLE;
      silence.refresh();
      if (frame) see(frame);
    };
    try {
      await watch(this.#source, show, attempt.signal);
      return isFile(this.#source) ? PLAYED : SILENT;
    } catch (error) {
      return error instanceof CameraTrouble ? error.message : SILENT;
    } finally {
      clearTimeout(silence);
      stopped.removeEventListener("abort", giveUp);
    }
  }
}

async function watch(source: string, show: (frame: Picture | null) => void, signal: AbortSignal): Promise<void> {
  if (isWebAddress(source)) {
    const decoder = new Decoder(show);
    const watching = watchWebAddress(source, (bytes) => decoder.offer(bytes), signal);
    if ((await watching.finally(() => decoder.close())) === "ended") return;
  }
  await watchThroughFfmpeg(source, show, signal);
}
