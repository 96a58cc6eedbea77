import Type from "typebox";
import { followingMerges, type MergingLog } from "../competitions/merges.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Source } from "../ledger/log.ts";
import { BowlerId, eventOf, Flag, List, OrNull, Text, Whole } from "../ledger/stored.ts";

export const MailEvent = Type.Union([
  eventOf("recipient-changed", { bowlerId: BowlerId, leftOff: Flag }),
  eventOf("delivery-noted", {
    /** The week's id, or 0 for the sheet before the first. */
    weekId: Whole,
    bowlerIds: List(BowlerId),
    status: Type.Enum(["waiting", "sent", "failed", "unknown"]),
    reason: OrNull(Text),
  }),
]);
type MailEvent = Type.Static<typeof MailEvent>;

export type Delivery = Pick<Extract<MailEvent, { type: "delivery-noted" }>, "status" | "reason">;

interface MailState {
  /** Has every bowler that the log names. */
  readonly isLeftOff: ReadonlyMap<number, boolean>;
  /** By week, and then by bowler. */
  readonly deliveries: ReadonlyMap<number, ReadonlyMap<number, Delivery>>;
}

const NO_MAIL: MailState = { isLeftOff: new Map(), deliveries: new Map() };

function apply(before: MailState | undefined, event: MailEvent): MailState {
  const { isLeftOff, deliveries } = before ?? NO_MAIL;
  if (event.type === "recipient-changed")
    return { isLeftOff: new Map(isLeftOff).set(event.bowlerId, event.leftOff), deliveries };
  const { weekId, bowlerIds, status, reason } = event;
  const week = new Map(deliveries.get(weekId));
  for (const id of bowlerIds) week.set(id, { status, reason });
  const newcomers = bowlerIds.filter((id) => !isLeftOff.has(id)).map((id) => [id, false] as const);
  return {
    isLeftOff: newcomers.length > 0 ? new Map([...isLeftOff, ...newcomers]) : isLeftOff,
    deliveries: new Map(deliveries).set(weekId, week),
  };
}

const listOf = (bowlerId: number): string => `mail:bowler:${bowlerId}`;

/** Who has been sent which sheet, under the league's id. It holds no address, so erasing one leaves nothing here. */
export const mailLog: MergingLog<MailState, MailEvent> = followingMerges(MailEvent, {
  name: "mail",
  apply,
  lists: ({ isLeftOff }) => Array.from(isLeftOff.keys(), listOf),
  claims: () => [],
  capacity: 100_000,
  weight: ({ isLeftOff, deliveries }) => 1 + isLeftOff.size * deliveries.size,
  longFrom: 200,
  listOf,
  bowlersOf: ({ isLeftOff }) => isLeftOff.keys(),
});

export const mailOf = async (source: Source, leagueId: number): Promise<MailState> =>
  (await source.get(mailLog, leagueId))?.state ?? NO_MAIL;

export async function recordMail(draft: Draft, leagueId: number, event: MailEvent): Promise<void> {
  const log = await draft.get(mailLog, leagueId);
  if (log) draft.append(mailLog, log, event);
  else draft.create(mailLog, event, leagueId);
}

/** Whoever has asked to be left off has not asked only for one season. */
export async function carryLeftOff(draft: Draft, lastId: number, nextId: number): Promise<void> {
  for (const [bowlerId, leftOff] of (await mailOf(draft, lastId)).isLeftOff)
    if (leftOff) await recordMail(draft, nextId, { type: "recipient-changed", bowlerId, leftOff });
}
