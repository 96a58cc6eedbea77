import type { Client } from "../../protocol/index.ts";
import type { NewEntry } from "../../protocol/schemas/tournaments.ts";
import type { Random } from "../../tictactoe/index.ts";
import { sellDemoPots } from "./pots.ts";

export const TOURNAMENT_LANES = [13, 14, 15, 16];

const FIRST_LANE = 13;
const [SINGLES, KNOCK_OUT] = [1, 2];
const FEE = 3000;
const TIES = ["highest-game", "higher-seed"] as const;

const NAMES = "Abe Bea Cass Drew Edie Faye Gil Hana Ivo Jess Kai Lars Mae Nils Opal Per"
  .split(" ")
  .map((name) => `${name} (sim)`);

/** Makes a tournament with one squad typed in and the next on the lanes, beside a knock-out that has reached its final. */
export async function startDemoTournament({ tournaments, tournamentPots }: Client, random: Random): Promise<void> {
  const { id } = await tournaments.create({
    name: "Simulated Open",
    rules: { base: 220, percent: 90 },
    events: [
      {
        name: "Singles",
        stages: [
          { kind: "qualifying", games: 3, cut: 4, ties: TIES },
          { kind: "stepladder", ties: TIES },
        ],
        fee: FEE,
        prizeFee: 2000,
        prizes: [15000, 8000, 5000, 4000],
      },
      {
        name: "Morning shoot-out",
        stages: [{ kind: "single-elimination", ties: TIES }],
        fee: 1000,
        prizes: [5000, 2000],
      },
    ],
  });
  const bowlers = NAMES.map((name, index) => ({ name, average: 150 + ((index * 7) % 16) * 3 }));
  const entriesIn = (event: number, from: number, to: number): NewEntry[] =>
    bowlers.slice(from, to).map((bowler) => ({ event, bowlers: [bowler] }));
  const game = (): number => 140 + Math.floor(random() * 80);
  const squad = { event: SINGLES, firstLane: FIRST_LANE, pairs: 2, move: 1 };

  await tournaments.addEntries(id, entriesIn(SINGLES, 0, 8));
  await tournaments.addSquad(id, { ...squad, name: "Morning squad", time: "10:00" });
  const series = bowlers.slice(0, 8).map((_, index) => ({ entry: index + 1, games: [[game(), game(), game()]] }));
  await tournaments.typeScores(id, SINGLES, 1, { series });
  const { lastIds } = await tournaments.addSquad(id, { ...squad, name: "Afternoon squad", time: "14:00" });
  const late = entriesIn(SINGLES, 8, 16).map((entry) => ({ ...entry, squad: lastIds.squad }));
  await tournaments.addEntries(id, [...late, ...entriesIn(KNOCK_OUT, 0, 7)]);

  for (let round = 1; round <= 2; round++) {
    const matches = (await tournaments.standings(id)).events[KNOCK_OUT - 1]?.stages[0]?.matches ?? [];
    const sides = matches
      .filter((match) => match.round === round)
      .flatMap(({ match, sides }) => sides.map((side) => ({ match, side })));
    const played = sides.map(({ match, side }) => ({ match, entry: Number(side.id), games: [[game()]] }));
    await tournaments.typeScores(id, KNOCK_OUT, 1, { series: played });
  }
  await sellDemoPots(tournamentPots, id, lastIds.squad);
  await tournaments.openSquad(id, lastIds.squad);
}

/** Does what a director would when the lanes have no next game: the cut, the stepladder, the final, and then a new day. */
export async function directDemoTournament(api: Client, id: number, random: Random): Promise<void> {
  const { tournaments } = api;
  const [singles, knockOut] = (await tournaments.standings(id)).events;
  if (singles?.stages[0]?.status !== "decided") return;
  if (!singles.decided) {
    await tournaments.closeStage(id, SINGLES, 1);
    await tournaments.openMatches(id, SINGLES, 2, { lane: FIRST_LANE });
  } else if (!knockOut?.decided) await tournaments.openMatches(id, KNOCK_OUT, 1, { lane: FIRST_LANE });
  else await startDemoTournament(api, random);
}
