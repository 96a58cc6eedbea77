import "./camera.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Picture, PinMark } from "../../lane/camera/picture.ts";
import { bytesOf } from "../../lane/driver/base64.ts";
import { useAwake } from "../app/device/use-awake.ts";
import { Page } from "../app/page.tsx";
import { api, useHouse } from "../app/session.ts";
import { SignIn } from "../app/sign-in.tsx";
import { useQuery } from "../data/cache.ts";
import { useLive } from "../data/live.ts";
import { mayScore } from "../sheet/games.ts";
import { Accuracy } from "../sightings/accuracy.tsx";
import { ActionButton } from "../ui/action-button.tsx";
import { Select } from "../ui/choices.tsx";
import { Loading, Notice, Refusal } from "../ui/notice.tsx";
import { Adjusting } from "./adjusting.tsx";
import { decode } from "./pictures.ts";
import { Tapping } from "./tapping.tsx";
import { useDistantView, useOwnView } from "./use-view.ts";
import { useWebcam, type Webcam } from "./use-webcam.ts";
import { Watching } from "./watching.tsx";
import { whyNoWebcam } from "./webcam.ts";

const titleOf = (lane: number): string => `Camera of lane ${lane}`;

export function Camera({ id: lane }: { readonly id: number }): JSX.Element {
  const { value: house, error } = useHouse();
  if (house && mayScore(house, [lane])) return <LaneCamera lane={lane} />;
  return (
    <Page title={titleOf(lane)} actions={house && <SignIn house={house} />}>
      {house ? (
        <Notice text="Sign in, or pair this device with the lane, to see its camera." />
      ) : (
        <Loading error={error} />
      )}
    </Page>
  );
}

function LaneCamera({ lane }: { readonly lane: number }): JSX.Element {
  const webcam = useWebcam(lane);
  const own = useOwnView(lane, webcam.stream);
  const distant = useDistantView(lane, webcam.id === undefined);
  const view = own ?? distant;
  const { value, error } = useQuery({ key: ["camera", lane, view?.setUpId], read: () => api().cameras.get(lane) });
  const [marking, setMarking] = useState<{ rack: Picture; marks?: readonly PinMark[] }>();
  const { live } = useLive({ lanes: [lane] });
  useAwake();
  const setUp = value?.setUp;
  const close = (): void => setMarking(undefined);

  function content(): JSX.Element {
    if (marking?.marks) return <Adjusting lane={lane} rack={marking.rack} first={marking.marks} onClose={close} />;
    if (marking)
      return <Tapping rack={marking.rack} onMarked={(marks) => setMarking({ ...marking, marks })} onCancel={close} />;
    if (!value) return <Loading error={error} />;
    if (!view) return <Finding webcam={webcam} />;
    const { frame } = view;
    return (
      <Watching view={view} marks={setUp?.marks}>
        {frame && (
          <button type="button" class={setUp ? undefined : "primary"} onClick={() => setMarking({ rack: frame })}>
            {setUp ? "Mark the pins again" : "Mark the pins"}
          </button>
        )}
        {setUp && (
          <ActionButton
            label="Adjust the marks"
            onPress={async () => setMarking({ rack: await decode(bytesOf(setUp.rack)), marks: setUp.marks })}
          />
        )}
        {own && <WebcamControls webcam={webcam} />}
      </Watching>
    );
  }

  const actions = (
    <>
      {setUp && !marking && (
        <ActionButton
          label="Forget the marks"
          warning="The camera will read no pins until they are marked again."
          onPress={(api) => api.cameras.forget(lane)}
        />
      )}
      {/* Leaving this page would stop its camera. */}
      <a class="button" href={`/lanes/${lane}`} target={own ? "_blank" : undefined}>
        Console
      </a>
    </>
  );
  return (
    <Page title={titleOf(lane)} actions={actions} live={live} class="camera">
      {content()}
      {value && <Accuracy lane={lane} />}
    </Page>
  );
}

/** In place of a picture: how to get one, or why there is none. */
function Finding({ webcam }: { readonly webcam: Webcam }): JSX.Element {
  const { id, refusal, choose } = webcam;
  const whyNot = whyNoWebcam();
  const isStarting = id !== undefined && !refusal;
  return (
    <Notice
      text={
        isStarting
          ? "Starting the camera. If the browser asks, allow it."
          : "A camera that sees the pins can score this lane. If the lane's driver has one, its picture appears here."
      }
    >
      {whyNot && <p>{whyNot}</p>}
      <Refusal error={refusal} />
      <div class="actions">
        {!whyNot && !isStarting && (
          <button type="button" class="primary" onClick={() => choose(id ?? "")}>
            {refusal ? "Try again" : "Use this device's camera"}
          </button>
        )}
        {id !== undefined && <WebcamControls webcam={webcam} />}
      </div>
    </Notice>
  );
}

function WebcamControls({ webcam: { id, choices = [], choose } }: { readonly webcam: Webcam }): JSX.Element {
  return (
    <>
      {choices.length > 1 && <Select label="Camera" hideLabel value={id} options={choices} onChange={choose} />}
      <button type="button" onClick={() => choose(undefined)}>
        Stop the camera
      </button>
    </>
  );
}
