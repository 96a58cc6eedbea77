import { isDeepStrictEqual } from "node:util";
import { isWithin } from "../../../competition/numbers.ts";
import type { TypedSeries } from "../../../protocol/schemas/tournaments.ts";
import { highestScore } from "../../../tournament/checks.ts";
import { TournamentError } from "../../../tournament/errors.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { Id, List, OrNull } from "../../ledger/stored.ts";
import { withSeries, withStage } from "../log/edits.ts";
import { inStage, Score } from "../log/shapes.ts";
import {
  fieldOf,
  findStage,
  nameOfEntry,
  type Rows,
  rowCountOf,
  type Stage,
  seriesOf,
  upToLastScore,
} from "../log/state.ts";
import { resultOfStage } from "../reading/results.ts";
import { logEvent, type TournamentAtHand } from "./command.ts";
import { checkHasField, entriesIn, eventsOfMeetings, findMatch, type MeetingEvent } from "./meetings.ts";

type Given = TypedSeries["series"][number];

/** Each series replaces what was typed for it before. A typed score counts in place of the lane's, and a null withdraws it. */
export function typeScores(
  { state }: TournamentAtHand,
  place: Stage["place"],
  { series }: TypedSeries,
): TypedScoreEvent[] {
  const stage = findStage(state, place);
  checkHasField(stage);
  const field = new Set(fieldOf(stage));
  const result = stage.rules.kind === "qualifying" ? null : resultOfStage(state, stage);
  const highest = highestScore(state.rules);
  const seen = new Set<string>();

  const events: TypedScoreEvent[] = [];
  const matches: number[] = [];
  for (const given of series) {
    const { entry, match = null } = given;
    const name = nameOfEntry(state, entry);
    const refusal = (reason: string): TournamentError => new TournamentError("invalid-score", `${name}: ${reason}.`);
    if (!field.has(entry)) throw refusal(`this entry is not in the field of ${stage.rules.name}`);
    if ((match === null) !== (result === null))
      throw refusal(result ? "say which match these scores are of" : `${stage.rules.name} has no matches`);
    if (result && match && !entriesIn(findMatch(result, match)).includes(entry))
      throw refusal(`it is not in match ${match}`);
    if (seen.has(`${entry} ${match}`)) throw refusal("its scores are given twice");
    seen.add(`${entry} ${match}`);
    const fault = faultIn(given, stage, highest);
    if (fault) throw refusal(fault);

    const games = trimmed(given.games);
    if (isDeepStrictEqual(games, seriesOf(stage, entry, match)?.typed ?? [])) continue;
    events.push({ type: "typed", ...place, entry, match, games });
    if (match) matches.push(match);
  }
  const meetings = result && matches.length > 0 ? eventsOfMeetings(stage, result, matches) : [];
  return [...meetings, ...events];
}

function faultIn({ games }: Given, stage: Stage, highest: number): string | null {
  if (games.length > rowCountOf(stage)) return `it has ${rowCountOf(stage)} rows of games here, not ${games.length}`;
  if (games.some((row) => row.length > stage.rules.games))
    return `${stage.rules.name} has only ${stage.rules.games} games`;
  const wrong = games.flat().find((score) => typeof score === "number" && !isWithin(score, 0, highest));
  return wrong === undefined ? null : `a game is at most ${highest}, not ${wrong}`;
}

/** Without the empty games and rows at the ends. */
function trimmed(rows: Rows): Rows {
  const short = rows.map(upToLastScore);
  return short.slice(0, short.findLastIndex((row) => row.length > 0) + 1);
}

export type TypedScoreEvent = EventOf<typeof typedScoreEvents> | MeetingEvent;

export const typedScoreEvents = [
  logEvent(
    "typed",
    { ...inStage, entry: Id, match: OrNull(Id), games: List(List(Score)) },
    {
      isEdit: false,
      apply: (state, { entry, match, games, ...place }) =>
        withStage(state, place, (stage) => withSeries(stage, entry, match, (series) => ({ ...series, typed: games }))),
    },
  ),
];
