import { checkStart } from "../../../league/checks.ts";
import { LeagueError } from "../../../league/index.ts";
import { type DoubtfulName, doubtfulNames, doubtInWords } from "../../../league/near-names.ts";
import { highestScore } from "../../../league/rules.ts";
import type { WeekToPair } from "../../../league/schedule/schedule.ts";
import type { Start } from "../../../protocol/schemas/league/facts.ts";
import { bowlerIdFor, nameOfBowler } from "../../bowlers/bowlers.ts";
import type { Draft } from "../../ledger/draft.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { BowlerId, Id, List, Optional, Shape, Whole } from "../../ledger/stored.ts";
import { withBowlers } from "../log/edits.ts";
import { Points } from "../log/shapes.ts";
import { everyMemberOf, findTeam, type LeagueState, type Week } from "../log/state.ts";
import { teamIdsByName } from "../reading/names.ts";
import { changeOf, listed, type Step } from "../reading/phrases.ts";
import { hasScoresOrGames, isCarriedIn } from "../reading/progress.ts";
import type { PairingEvent } from "../schedule/pairing.ts";
import { asItStands, pairingsFor, whollyUnpaired } from "../schedule/pairing.ts";
import { type LeagueAtHand, leagueEvent } from "./command.ts";

/**
 * Replaces a league's starting figures. The weeks that they cover lose their matches, which were bowled elsewhere, and
 * those that they no longer cover are paired again.
 */
export async function enterStart(league: LeagueAtHand, start: Start): Promise<StartEvent[]> {
  const { draft, state } = league;
  const { weeks } = state;
  const firstBegun = weeks.find(hasScoresOrGames);
  const isEmpty = !start.bowlers?.length && !start.teams?.length;
  const byDefault = state.start.week || (firstBegun ? firstBegun.number - 1 : 0);
  const { week: covered = isEmpty ? 0 : byDefault } = start;
  if (firstBegun && firstBegun.number <= covered) throw countedTwice(firstBegun.number);

  askAboutNames(draft, await doubtsAbout(draft, state, start));
  const events: StartEvent[] = [await startEntered(draft, state, { ...start, week: covered })];
  for (const { id, date, matches } of weeks.slice(0, covered))
    if (matches?.length !== 0) events.push({ type: "week-scheduled", week: id, date, pairings: [] });
  const isFreed = (week: Week): boolean =>
    week.number > covered && isCarriedIn(state, week) && week.matches?.length === 0 && !week.playoff;
  if (weeks.some(isFreed)) {
    const toPair = (week: Week): WeekToPair => (isFreed(week) ? whollyUnpaired(week) : asItStands(week));
    events.push(...(await pairingsFor(league, league.stateAfter(events), toPair)));
  }
  return events;
}

/** Figures under another spelling would go to a new substitute, and leave the real bowler with a wrong handicap. */
export function askAboutNames(draft: Draft, doubts: readonly DoubtfulName[]): void {
  for (const doubt of doubts) draft.putAtStake(doubtInWords(doubt));
  if (doubts.length > 0) draft.putAtStake("A name that stays as it is becomes a substitute of its own.");
}

async function doubtsAbout(draft: Draft, state: LeagueState, { bowlers = [] }: Start): Promise<DoubtfulName[]> {
  const members: string[] = [];
  for (const id of everyMemberOf(state)) members.push(await nameOfBowler(draft, id));
  const names = bowlers.map(({ name }) => name);
  return doubtfulNames(names, members);
}

export function countedTwice(week: number): LeagueError {
  const reason = `The starting figures include week ${week}, so it cannot have scores of its own.`;
  return new LeagueError("invalid-schedule", `${reason} Give the figures of the week before.`);
}

export async function startEntered(
  draft: Draft,
  state: LeagueState,
  start: Start & { readonly week: number },
): Promise<EventOf<typeof startEvents, "start-entered">> {
  checkStart(start, highestScore(state.rules));
  if (start.week > state.weeks.length)
    throw new LeagueError("invalid-schedule", `The season has ${state.weeks.length} weeks, not ${start.week}.`);
  const idOf = teamIdsByName(state.teams, "has starting figures");
  const teams = (start.teams ?? []).map(({ name, ...figures }) => ({ team: idOf(name), ...figures }));
  const bowlers = [];
  for (const { name, ...figures } of start.bowlers ?? [])
    bowlers.push({ bowlerId: await bowlerIdFor(draft, name), ...figures });
  const teamIds = teams.map(({ team }) => team);
  const bowlerIds = bowlers.map(({ bowlerId }) => bowlerId);
  checkOnce(teamIds, start.teams);
  checkOnce(bowlerIds, start.bowlers);
  return { type: "start-entered", weeks: start.week, bowlers, teams };
}

/** Two spellings can be one name. */
function checkOnce(ids: readonly number[], rows: readonly { readonly name: string }[] = []): void {
  const seen = new Set<number>();
  for (const [index, id] of ids.entries()) {
    if (seen.has(id)) throw new LeagueError("invalid-score", `${rows[index]?.name} has starting figures twice.`);
    seen.add(id);
  }
}

type StartEvent = EventOf<typeof startEvents> | PairingEvent;

export const startEvents = [
  /** It replaces all the starting figures. They stand after so many weeks. */
  leagueEvent(
    "start-entered",
    {
      weeks: Whole,
      bowlers: List(
        Shape({
          bowlerId: BowlerId,
          games: Whole,
          pins: Whole,
          scores: Optional(List(Whole)),
          points: Optional(Points),
        }),
      ),
      teams: List(
        Shape({
          team: Id,
          won: Points,
          lost: Points,
          unearned: Optional(Points),
          pins: Optional(Whole),
          scratchPins: Optional(Whole),
        }),
      ),
    },
    {
      apply(state, { weeks, bowlers, teams }) {
        const named = withBowlers(
          state,
          bowlers.map(({ bowlerId }) => bowlerId),
        );
        const start = {
          week: weeks,
          bowlers: new Map(bowlers.map(({ bowlerId, ...figures }) => [bowlerId, figures])),
          teams: new Map(teams.map(({ team, ...figures }) => [team, figures])),
        };
        return { ...named, start };
      },
      sentence(_event, step) {
        const [was, now] = [step.before, step.after].map((state) => startingFigures(step, state)) as [Figures, Figures];
        const changes = changeOf("the weeks covered", step.before.start.week, step.after.start.week);
        for (const name of new Set([...now.keys(), ...was.keys()])) {
          const [old, figures = "none"] = [was.get(name), now.get(name)];
          changes.push(...(old === undefined ? [`${name} ${figures}`] : changeOf(name, old, figures)));
        }
        return `Starting figures: ${listed(changes, "saved as they were")}`;
      },
    },
  ),
];

type Figures = Map<string, string>;

function startingFigures({ bowler }: Step, state: LeagueState): Figures {
  const figures: Figures = new Map();
  for (const [id, { won, lost, pins }] of state.start.teams) {
    const team = findTeam(state, id);
    figures.set(`team ${team.name}`, `${won} won, ${lost} lost${pins ? `, ${pins} pins` : ""}`);
  }
  for (const [id, { games, pins }] of state.start.bowlers) figures.set(bowler(id), `${pins} pins in ${games} games`);
  return figures;
}
