import { groupBy } from "../../files/group-by.ts";
import type { MailAgain, Recipient } from "../../protocol/schemas/league/mail.ts";
import { findBowler } from "../bowlers/bowlers.ts";
import { findLeague } from "../leagues/log/league-log.ts";
import { type LeagueSnapshot, weekIdOfSheet } from "../leagues/log/state.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Source } from "../ledger/log.ts";
import { checkAreMembers, membersOf } from "../members/league-members.ts";
import { detailsOf } from "../members/members.ts";
import { type Delivery, mailOf, recordMail } from "./mail-log.ts";

/** One week's message to one address. A family that shares an address gets one. */
export interface Envelope {
  readonly leagueId: number;
  readonly weekId: number;
  readonly to: string;
  readonly bowlers: readonly Pick<Recipient, "id" | "name">[];
}

const WAITING: Delivery = { status: "waiting", reason: null };
const UNCONFIRMED: Delivery = { status: "unknown", reason: "It was on its way, and no answer was stored." };

const isDue = ({ status }: Delivery): boolean => status === "waiting" || status === "failed";

const addressOf = ({ email }: Pick<Recipient, "email">): string => email?.toLowerCase() ?? "";

export async function recipientsOf(source: Source, league: LeagueSnapshot, week: number): Promise<Recipient[]> {
  const { isLeftOff, deliveries } = await mailOf(source, league.id);
  const own = deliveries.get(weekIdOfSheet(league.state, week));
  const members = await membersOf(source, league);
  const served = new Map<string, Delivery>();
  for (const member of members) {
    const delivery = own?.get(member.id);
    if (member.email && delivery && !isDue(delivery)) served.set(addressOf(member), delivery);
  }
  return members.map(({ id, name, email, withheld }) => {
    const delivery = served.get(addressOf({ email })) ?? own?.get(id) ?? WAITING;
    return {
      id,
      name,
      email,
      isWithheld: withheld.includes("email"),
      leftOff: isLeftOff.get(id) ?? false,
      ...delivery,
    };
  });
}

export async function envelopesDue(source: Source, league: LeagueSnapshot, week: number): Promise<Envelope[]> {
  const due = (await recipientsOf(source, league, week)).filter((one) => one.email && !one.leftOff && isDue(one));
  const place = { leagueId: league.id, weekId: weekIdOfSheet(league.state, week) };
  return groupBy(due, addressOf).map((bowlers) => ({ to: bowlers[0]?.email as string, bowlers, ...place }));
}

/**
 * Stores a message as unknown before it leaves, so that neither a crash nor another server sends it twice. False if it
 * is no longer wanted: it has been sent meanwhile, or its bowlers have been left off or have lost that address.
 */
export async function beginDelivery(draft: Draft, envelope: Envelope): Promise<boolean> {
  const { leagueId, weekId, to, bowlers } = envelope;
  await findLeague(draft, leagueId);
  const { isLeftOff, deliveries } = await mailOf(draft, leagueId);
  let isWanted = false;
  for (const bowler of bowlers) {
    const { id } = await findBowler(draft, bowler.id);
    if (!isDue(deliveries.get(weekId)?.get(id) ?? WAITING)) return false;
    isWanted ||= !isLeftOff.get(id) && (await detailsOf(draft, id)).email === to;
  }
  if (isWanted) await noteDelivery(draft, envelope, UNCONFIRMED);
  return isWanted;
}

export async function noteDelivery(
  draft: Draft,
  { leagueId, weekId, bowlers }: Omit<Envelope, "to">,
  { status, reason }: Delivery,
): Promise<void> {
  await findLeague(draft, leagueId);
  const bowlerIds: number[] = [];
  for (const { id } of bowlers) bowlerIds.push((await findBowler(draft, id)).id);
  await recordMail(draft, leagueId, { type: "delivery-noted", weekId, bowlerIds, status, reason });
}

/** Whoever shares an address with one of these waits again too. */
export async function mailAgain(draft: Draft, league: LeagueSnapshot, { week, bowlerIds }: MailAgain): Promise<void> {
  await checkAreMembers(draft, league, bowlerIds);
  const recipients = await recipientsOf(draft, league, week);
  const asked = new Set(bowlerIds);
  const addresses = new Set(recipients.filter(({ id, email }) => email && asked.has(id)).map(addressOf));
  const bowlers = recipients.filter((one) => asked.has(one.id) || addresses.has(addressOf(one)));
  await noteDelivery(draft, { leagueId: league.id, weekId: weekIdOfSheet(league.state, week), bowlers }, WAITING);
}

export async function leaveOff(draft: Draft, league: LeagueSnapshot, id: number, leftOff: boolean): Promise<void> {
  await checkAreMembers(draft, league, [id]);
  const bowlerId = (await findBowler(draft, id)).id;
  await recordMail(draft, league.id, { type: "recipient-changed", bowlerId, leftOff });
}
