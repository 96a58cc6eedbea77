import { isDeepStrictEqual } from "node:util";
import { LeagueError } from "../../league/index.ts";
import { TournamentError } from "../../tournament/errors.ts";
import { catchUpWithMerges } from "../bowlers/merge-logs.ts";
import { competitionOf } from "../competitions/all.ts";
import { release, restate } from "../competitions/restate.ts";
import { HouseError } from "../errors.ts";
import type { GameSnapshot } from "../games/game-log.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Place } from "./bin-log.ts";

/** Makes a game count for its competition again. One that has no place there any more can be kept as an ordinary game. */
export async function rejoin(draft: Draft, game: GameSnapshot, place: Place): Promise<void> {
  try {
    await draft.attempt((own) => takePlace(own, game, place));
  } catch (error) {
    if (!(error instanceof HouseError || error instanceof LeagueError || error instanceof TournamentError)) throw error;
    const { name } = place.fixture.title;
    draft.putAtStake(`Game ${game.id} cannot count for ${name} again, and will be an ordinary game. ${error.message}`);
    release(draft, game);
  }
}

async function takePlace(draft: Draft, game: GameSnapshot, { fixture, lines }: Place): Promise<void> {
  const { players } = game.state;
  const lost = lines.find(({ playerId, side }) => side !== null && !players.some(({ id }) => id === playerId));
  if (lost) throw new HouseError("restore-refused", `${lost.terms.name ?? "A vacant slot"} has been taken out of it.`);
  const hasSameLineup = isDeepStrictEqual(
    players.map(({ details }) => [details.bowlerId, details.name]),
    lines.map(({ bowlerId, terms }) => [bowlerId, terms.name]),
  );
  const { takeBack } = competitionOf(fixture.owner).bin;
  await takeBack(draft, restate(draft, game, fixture, new Map()), fixture, hasSameLineup);
  await catchUpWithMerges(draft, fixture.owner);
}
