import Type from "typebox";
import type { CallReason, LaneUse } from "../../protocol/schemas/desk.ts";
import { isoMoment } from "../calendar.ts";
import type { Draft } from "../ledger/draft.ts";
import type { LogKind, Snapshot, Source } from "../ledger/log.ts";
import { eventOf, Id } from "../ledger/stored.ts";

export const CallEvent = eventOf("called", { lane: Id, reason: Type.Enum(["help", "pins", "ball", "more"]) });
type Call = Type.Static<typeof CallEvent>;

const callClaim = (lane: number): string => `call-from:${lane}`;

/** A call belongs to the lane and not to its party, since stuck pins outlast a visit. It is erased when it is answered. */
export const callLog: LogKind<Call, Call> = {
  name: "call",
  apply: (_earlier, call) => call,
  lists: () => [],
  claims: ({ lane }) => [callClaim(lane)],
  capacity: 200,
  weight: () => 1,
};

async function findCall(source: Source, lane: number): Promise<Snapshot<Call> | null> {
  const id = await source.holder(callClaim(lane));
  return id === null ? null : source.get(callLog, id);
}

export async function callFrom(source: Source, lane: number): Promise<LaneUse["call"]> {
  const call = await findCall(source, lane);
  return call && { reason: call.state.reason, since: isoMoment(call.createdAt) };
}

/** A lane has one call. Calling again can change its reason, and keeps how long it has waited. */
export async function callDesk(draft: Draft, lane: number, reason: CallReason = "help"): Promise<void> {
  const call = await findCall(draft, lane);
  if (!call) draft.create(callLog, { type: "called", lane, reason });
  else if (call.state.reason !== reason) draft.append(callLog, call, { type: "called", lane, reason });
}

export async function endCall(draft: Draft, lane: number): Promise<void> {
  const call = await findCall(draft, lane);
  if (call) draft.erase(callLog, call);
}
