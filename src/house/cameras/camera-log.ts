import Type from "typebox";
import { MAX_CAMERA_SIDE } from "../../protocol/limits.ts";
import type { NewCameraSetUp } from "../../protocol/schemas/lane/cameras.ts";
import { HouseError } from "../errors.ts";
import { sizeOfJpeg } from "../jpeg.ts";
import type { Draft } from "../ledger/draft.ts";
import type { LogKind, Snapshot, Source } from "../ledger/log.ts";
import { eventOf, Id, List, Shape, Text } from "../ledger/stored.ts";

const Mark = Shape({ x: Type.Number(), top: Type.Number(), bottom: Type.Number() });

export const CameraEvent = eventOf("marked", { lane: Id, marks: List(Mark), rack: Text });
type CameraEvent = Type.Static<typeof CameraEvent>;

const claimOf = (lane: number): string => `camera:${lane}`;

/** Each set-up is a log of one event, which the lane's next set-up erases. So the house keeps one picture a lane. */
export const cameraLog: LogKind<CameraEvent, CameraEvent> = {
  name: "camera",
  apply: (_, event) => event,
  lists: () => [],
  claims: ({ lane }) => [claimOf(lane)],
  capacity: 2,
  weight: () => 1,
};

/** It changes with every new set-up, and is found without reading the picture. */
export const setUpIdOf = (source: Source, lane: number): Promise<number | null> => source.holder(claimOf(lane));

export async function setUpOf(source: Source, lane: number): Promise<Snapshot<CameraEvent> | null> {
  const id = await setUpIdOf(source, lane);
  return id === null ? null : source.get(cameraLog, id);
}

export async function setUpCamera(draft: Draft, lane: number, { marks, rack }: NewCameraSetUp): Promise<void> {
  if (marks.length !== 5 && marks.length !== 10)
    throw invalid(`Mark ten pins, or five for five-pin. This has ${marks.length}.`);
  const { width, height } = sizeOfFrame(rack);
  for (const [index, { x, top, bottom }] of marks.entries()) {
    if (x > width || bottom > height) throw invalid(`The mark of pin ${index + 1} is outside the picture.`);
    if (top >= bottom) throw invalid(`The head of pin ${index + 1} must be above its foot.`);
  }
  await forgetCamera(draft, lane);
  draft.create(cameraLog, { type: "marked", lane, marks, rack });
}

export async function forgetCamera(draft: Draft, lane: number): Promise<void> {
  const setUp = await setUpOf(draft, lane);
  if (setUp) draft.erase(cameraLog, setUp);
}

/** Others will decode the frame, so one that is no JPEG or would fill their memory is refused here. */
export function sizeOfFrame(base64: string): { width: number; height: number } {
  const size = sizeOfJpeg(Buffer.from(base64, "base64"));
  if (!size) throw invalid("The picture must be a whole JPEG, in base64.");
  if (Math.max(size.width, size.height) > MAX_CAMERA_SIDE)
    throw invalid(`The picture may have at most ${MAX_CAMERA_SIDE} pixels a side.`);
  return size;
}

const invalid = (reason: string): HouseError => new HouseError("invalid-camera", reason);
