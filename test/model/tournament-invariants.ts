import { ok } from "node:assert";
import { expect } from "vitest";
import { tournamentResults } from "../../src/tournament/index.ts";

/** Each tournament with all that can be read of it, and each of its stages with its scores and its result. */
export async function readTournaments({ tournaments }) {
  const read = async ({ id }) => {
    const [setup, standings, money] = await Promise.all(
      [tournaments.get, tournaments.standings, tournaments.payouts].map((call) => call(id)),
    );
    const stages = setup.events.flatMap((event, index) =>
      event.rules.stages.map(async (rules, at) => ({
        ...(await tournaments.scores(id, event.id, at + 1)),
        ...event.stages[at],
        rollOffs: standings.events[index].stages[at].rollOffs,
        event,
        rules,
        number: at + 1,
        result: standings.events[index].stages[at],
      })),
    );
    return { ...setup, standings, money, stages: await Promise.all(stages) };
  };
  return Promise.all((await tournaments.list()).tournaments.map(read));
}

/** Each game of each row of each series: what is typed for it, what the lane reported, and its line there. */
export function everyScore({ tournaments, games }) {
  const scores = [];
  for (const { event, rules, series } of tournaments.flatMap(({ stages }) => stages)) {
    for (const { entry: id, typed, lane, gameIds } of series) {
      const entry = event.entries.find((entry) => entry.id === id);
      for (const [row, bowler] of (rules.baker ? [{ id: null }] : entry.bowlers).entries()) {
        for (let number = 0; number < rules.games; number++) {
          const game = games.find(({ id }) => id === gameIds[number]);
          const isOwn = ({ bowlerId, baker }) =>
            rules.baker
              ? baker.length === entry.bowlers.length && baker[0] === entry.bowlers[0].name
              : bowlerId === bowler.id;
          const lines = game?.players.filter(isOwn) ?? [];
          const at = (rows) => rows[row]?.[number] ?? null;
          scores.push({ bowlerId: bowler.id, bowler, typed: at(typed), lane: at(lane), game, player: lines[0], lines });
        }
      }
    }
  }
  return scores;
}

/** A stage as if its scores had been entered rightly the first time. */
function recordOf({ series, result, rollOffs, number }, before) {
  const counted = ({ typed, lane }) =>
    Array.from({ length: Math.max(typed.length, lane.length) }, (_, row) =>
      Array.from(
        { length: Math.max(typed[row]?.length ?? 0, lane[row]?.length ?? 0) },
        (_, game) => typed[row]?.[game] ?? lane[row]?.[game] ?? null,
      ),
    );
  const bySeed = result.standings.toSorted((a, b) => a.seed - b.seed).map(({ id }) => id);
  const isDrawn = number === 1 ? result.kind !== "qualifying" : before.closed;
  return { field: isDrawn ? bySeed : null, rollOffs, series: series.map((own) => ({ ...own, games: counted(own) })) };
}

export const TOURNAMENT_INVARIANTS = {
  "a tournament counts what its lanes show"(house) {
    for (const { typed, lane, game, player, bowler, lines } of everyScore(house)) {
      if (!game) expect(lane).toBeNull();
      // Baker teams that share a bowler cannot be told apart by their names.
      if (!game || (bowler.id === null && lines.length !== 1)) continue;
      const where = `Game ${game.id}, ${bowler.name}`;
      expect([lines.length, game.competition?.kind === "tournament"], where).toEqual([1, true]);
      const counted = typed ?? lane;
      expect(player.complete, where).toBe(counted !== null);
      if (counted !== null) expect(player.total, where).toBe(counted === "absent" ? 0 : counted);
      if (game.onLane && bowler.id)
        expect([player.name, player.handicap], where).toEqual([
          bowler.name,
          counted === "absent" ? 0 : bowler.handicap,
        ]);
    }
  },

  "a tournament knows which of its games are on the lanes"({ tournaments, games }) {
    const shown = games.filter(({ onLane, competition }) => onLane && competition?.kind === "tournament");
    const known = tournaments.flatMap(({ standings }) => standings.onLanes);
    expect(new Set(known.map(({ gameId, lanes }) => `${gameId} ${lanes}`))).toEqual(
      new Set(shown.map(({ id, lanes }) => `${id} ${lanes}`)),
    );
  },

  "a tournament that has been corrected equals one entered rightly, unless it is flagged"({ tournaments }) {
    for (const { rules, events, stages, standings, money } of tournaments) {
      for (const [index, event] of events.entries()) {
        const own = stages.filter((stage) => stage.event === event);
        if (own.some(({ result }) => result.flags.length > 0)) continue;
        // Of two who have both withdrawn, only the record of the day says which had taken up a walkover.
        const isGone = ({ id }) => event.entries.some((entry) => entry.id === id && entry.withdrawn);
        if (own.some(({ result }) => result.matches.some(({ sides }) => sides.every(isGone)))) continue;
        const reached = (id) =>
          own.findIndex(({ result }) => result.standings.some((row) => row.id === id && row.withdrawn));
        const entries = event.entries.map((entry) => ({
          ...entry,
          refunded: money.refundedEntries.includes(entry.id),
          withdrewIn: entry.withdrawn ? Math.max(1, reached(entry.id) + 1) : null,
        }));
        const records = own.map((stage, at) => recordOf(stage, own[at - 1]));
        const [fresh] = tournamentResults({ rules, events: [{ rules: event.rules, entries, stages: records }] }).events;
        expect(standings.events[index].standings).toEqual(fresh.standings);
      }
    }
  },

  "no entry has a prize that bowled no ball, or whose fee went back"({ tournaments }) {
    for (const { stages, standings, money } of tournaments) {
      const withPins = stages
        .flatMap(({ series }) => series)
        .filter(({ typed, lane }) => [...typed, ...lane].flat().some(Number.isInteger));
      for (const { id, entry, prize } of standings.events.flatMap((event) => (event.id ? event.standings : []))) {
        const hasEarned = withPins.some((series) => series.entry === id) && !money.refundedEntries.includes(id);
        ok(prize === 0 || hasEarned, `${entry} is paid ${prize}`);
      }
    }
  },

  "a tournament's money balances, and its payout list has all of it"({ tournaments }) {
    for (const { money } of tournaments) {
      const { taken, kept, rounding } = money.balance;
      expect(money.payouts.reduce((sum, { total }) => sum + total, kept + rounding)).toBe(taken);
    }
  },

  "an entry is in one squad of a stage, and a bowler once in a squad"({ tournaments }) {
    for (const { squads, events } of tournaments) {
      const seats = squads.flatMap(({ stage, lineup }) => lineup.flat().map((entry) => `${stage} ${entry}`));
      ok(new Set(seats).size === seats.length);
      const entries = new Map(events.flatMap((event) => event.entries).map((entry) => [entry.id, entry]));
      for (const { lineup } of squads) {
        const bowlers = lineup.flat().flatMap((id) => entries.get(id).bowlers.map((bowler) => bowler.id));
        ok(new Set(bowlers).size === bowlers.length);
      }
    }
  },
};
