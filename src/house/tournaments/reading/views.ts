import type {
  PrizeProposal,
  PrizeQuery,
  StageScores,
  Tournament,
  TournamentPayouts,
  TournamentStandings,
  TournamentVersion,
} from "../../../protocol/schemas/tournament-views.ts";
import { entrantOf } from "../../../tournament/entrants.ts";
import { TournamentError } from "../../../tournament/errors.ts";
import { isAccepted } from "../../../tournament/flags.ts";
import { gamesUpTo } from "../../../tournament/game-numbers.ts";
import { proposePrizes } from "../../../tournament/prizes.ts";
import type { EventResult } from "../../../tournament/results.ts";
import { isSameName, type ListKind, listsOf } from "../../../tournament/rules.ts";
import { HouseError } from "../../errors.ts";
import { etagOf, type Source } from "../../ledger/log.ts";
import { laneOf } from "../lanes/lane-terms.ts";
import {
  bowlersOf,
  type EventState,
  findEvent,
  findStage,
  gamesOnLanes,
  type Stage,
  type StageState,
  type TournamentSnapshot,
  type TournamentState,
} from "../log/state.ts";
import { editedVersionOf } from "../log/tournament-log.ts";
import { resultsOf, rollOffsOf } from "./results.ts";

export function versionOf(tournament: TournamentSnapshot): TournamentVersion {
  return { id: tournament.id, etag: etagOf(editedVersionOf(tournament)), lastIds: tournament.state.lastIds };
}

/** What the director has set up. No score changes it. */
export function tournamentView(tournament: TournamentSnapshot): Tournament {
  const { state } = tournament;
  const { name, date, rules } = state;
  const squads = state.squads.map((squad) => {
    const games = gamesUpTo(findStage(state, squad).rules.games);
    const lanes = squad.lineup.map((_, pair) => games.map((game) => laneOf(squad, pair + 1, game)));
    return { ...squad, minutes: squad.minutes ?? null, lanes };
  });
  const events = state.events.map((event) => ({
    id: event.id,
    rules: event.rules,
    entries: entriesOf(state, event),
    stages: event.stages.map(({ rollOffs }, index) => ({
      closed: Boolean(event.stages[index + 1]?.field),
      rollOffs: rollOffs.flatMap(({ id, match, scores }) => (scores.length > 0 ? { id, match, scores } : [])),
    })),
  }));
  return { ...versionOf(tournament), name, date, rules, events, squads };
}

function entriesOf(state: TournamentState, event: EventState): Tournament["events"][number]["entries"] {
  return event.entries.values().map((entry) => {
    const { id, category, withdrewIn, bowlerIds } = entry;
    const { name, bowlers } = entrantOf(
      { ...entry, bowlers: bowlersOf(state, entry) },
      state.rules,
      event.rules.scratch,
    );
    const identified = bowlers.map((bowler, row) => {
      const bowlerId = bowlerIds[row] as number;
      return { id: bowlerId, optsInto: state.bowlers.get(bowlerId)?.optsInto ?? [], ...bowler };
    });
    return { id, name, teamName: entry.name, bowlers: identified, category, withdrawn: withdrewIn !== null };
  });
}

export async function standingsView(source: Source, tournament: TournamentSnapshot): Promise<TournamentStandings> {
  const { state } = tournament;
  const { events } = await resultsOf(source, tournament);
  const lists = listsOf(state.rules);
  return {
    events: events.map((result, index) =>
      shownEvent(state, result, state.events[index], lists[index - state.events.length]?.kind),
    ),
    onLanes: gamesOnLanes(state).map(({ gameId, event, stage, number, group, match, rollOff, lanes, lines }) => ({
      gameId,
      event,
      stage,
      number,
      squad: group?.squad ?? null,
      match: match?.number ?? null,
      rollOff: rollOff?.id ?? null,
      lanes,
      entries: [...new Set(lines.map(({ entry }) => entry))],
    })),
  };
}

/** A list over all events has no state of its own. */
function shownEvent(
  state: TournamentState,
  result: EventResult,
  event: EventState | undefined,
  list: ListKind | undefined,
): TournamentStandings["events"][number] {
  const { name, decided, standings } = result;
  // A division's count of paid entries would tell who was refunded.
  const divisions = result.divisions.map(({ name, standings }) => ({ name, standings }));
  const stages = result.stages.map((stage, index) => {
    const record = event?.stages[index] as StageState;
    const flags = stage.flags.map((flag) => ({ ...flag, accepted: isAccepted(flag, record.acceptedFlags) }));
    return { ...stage, flags, rollOffs: rollOffsOf(state, record) };
  });
  return { id: event?.id ?? null, list: list ?? null, name, decided, standings, divisions, stages };
}

export function stageScoresView(tournament: TournamentSnapshot, place: Stage["place"]): StageScores {
  return { etag: etagOf(tournament), series: findStage(tournament.state, place).series.values().flat() };
}

export async function payoutsView(source: Source, tournament: TournamentSnapshot): Promise<TournamentPayouts> {
  const { state } = tournament;
  const { events, payouts, balance } = await resultsOf(source, tournament);
  const entries = state.events.flatMap((event) => event.entries.values());
  return {
    currency: state.rules.currency,
    payouts,
    refundedEntries: entries.filter(({ refunded }) => refunded).map(({ id }) => id),
    balance,
    events: events.map(({ name, decided, fund, balance }) => ({ name, decided, fund, balance })),
  };
}

/** For an event, or without one for a list. A division's part of the fund is in proportion to its entries. */
export async function prizeProposal(
  source: Source,
  tournament: TournamentSnapshot,
  query: PrizeQuery,
): Promise<PrizeProposal> {
  const { state } = tournament;
  const event = query.event === undefined ? null : findEvent(state, query.event);
  const lists = listsOf(state.rules);
  const list = lists.findIndex(({ kind }) => kind === (query.list ?? "allEvents"));
  const contest = (event ?? lists[list])?.rules;
  if (!contest) throw new HouseError("event-not-found", "This tournament has no such list. Name an event.");
  const { events } = await resultsOf(source, tournament);
  const result = events[event ? state.events.indexOf(event) : state.events.length + list] as EventResult;
  const wanted = query.division;
  const division = wanted === undefined ? null : result.divisions.find(({ name }) => isSameName(name, wanted));
  if (division === undefined) throw new TournamentError("invalid-rules", `${result.name} has no division ${wanted}.`);

  const entries = (division ?? result).paidEntries;
  const share = division && result.paidEntries > 0 ? entries / result.paidEntries : 1;
  const fund = query.fund ?? Math.floor(result.fund * share);
  const ratio = query.ratio ?? USUAL_RATIO;
  return {
    fund,
    entries,
    prizes: proposePrizes({ fund, entries, ratio, least: contest.prizeFee, currency: state.rules.currency }),
  };
}

const USUAL_RATIO = 5;
