import { useEffect, useState } from "preact/hooks";
import { store, stored } from "../app/storage.ts";
import { openWebcam, refusalOf, webcams, whyNoWebcam } from "./webcam.ts";

/** So often a camera that is unplugged or busy is tried again. */
const RETRY_MS = 3000;

export interface Webcam {
  /** The camera that is wanted, which is "" for any, and undefined for none. */
  readonly id: string | undefined;
  readonly stream?: MediaStream;
  readonly choices?: readonly [id: string, name: string][];
  readonly refusal?: string;
  choose(id: string | undefined): void;
}

/** The webcam that this browser uses for a lane. It starts again by itself after a reload. */
export function useWebcam(lane: number): Webcam {
  const name = `pinfall.webcam.${lane}`;
  const [wanted, setWanted] = useState(() => ({ id: whyNoWebcam() ? undefined : stored<string>(name) }));
  const [state, setState] = useState<Omit<Webcam, "id" | "choose">>({});

  useEffect(() => {
    const { id } = wanted;
    if (id === undefined) return setState({});
    let isWanted = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const tryAgain = (): void => {
      if (isWanted) retry = setTimeout(() => setWanted({ ...wanted }), RETRY_MS);
    };
    const opening = openWebcam(id);
    opening.then(
      async (stream) => {
        const [track] = stream.getVideoTracks();
        track?.addEventListener("ended", () => {
          setState({ refusal: "The camera has stopped. It starts again when it is plugged in." });
          tryAgain();
        });
        const choices = await webcams();
        if (!isWanted) return;
        wanted.id = track?.getSettings().deviceId ?? id;
        store(name, wanted.id);
        setState({ stream, choices });
      },
      (error: Error) => {
        if (isWanted) setState({ refusal: refusalOf(error) });
        if (error.name !== "NotAllowedError") tryAgain();
      },
    );
    return () => {
      isWanted = false;
      clearTimeout(retry);
      opening.then(stopTracks, () => undefined);
    };
  }, [wanted]);

  function choose(id: string | undefined): void {
    if (id === undefined) store(name, undefined);
    setWanted({ id });
  }
  return { id: wanted.id, choose, ...state };
}

function stopTracks(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}
