import { forgetCamera, setUpCamera, setUpIdOf, setUpOf, sizeOfFrame } from "../../../../house/cameras/camera-log.ts";
import { ownLane } from "../../../access/own-lane.ts";
import type { Context } from "../../../context.ts";
import { CameraFeeds } from "../../../live/camera-feeds.ts";
import { type Handlers, read, readPrivately, write } from "../../handler.ts";

export function cameras({ ledger, options }: Context): Handlers<"cameras"> {
  const feeds = new CameraFeeds(ledger.clock);

  return {
    get: readPrivately(async (committed, call) => {
      const log = await setUpOf(committed, await ownLane(committed, options, call));
      return { setUp: log && { id: log.id, marks: [...log.state.marks], rack: log.state.rack } };
    }),
    setUp: write(async (draft, call) => setUpCamera(draft, await ownLane(draft, options, call), call.body)),
    forget: write(async (draft, call) => forgetCamera(draft, await ownLane(draft, options, call))),
    report: read(async (committed, call) => {
      const lane = await ownLane(committed, options, call);
      if (call.body.view) sizeOfFrame(call.body.view.frame);
      const setUpId = await setUpIdOf(committed, lane);
      const givesWay = call.body.kind === "browser" && call.request.server.drivers.hasOwnTrigger(lane);
      return { setUpId, isInCharge: !givesWay && feeds.hear(lane, call.body), isWatched: feeds.isWatched(lane) };
    }),
    watch: readPrivately(async (committed, call) => {
      const lane = await ownLane(committed, options, call);
      return { setUpId: await setUpIdOf(committed, lane), feed: feeds.watch(lane) };
    }),
  };
}
