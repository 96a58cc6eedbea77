import { ok } from "node:assert";
import { siteCommands } from "./site-commands.ts";

const FORMATS = [
  [{ kind: "qualifying", games: 2, cut: 3 }, { kind: "stepladder" }],
  [
    { kind: "qualifying", games: 1, cut: 3 },
    { kind: "qualifying", games: 1, cut: 2, carry: true },
    { kind: "single-elimination", games: 3, bestOf: true, rollOffGames: true },
  ],
  [{ kind: "round-robin", positionRound: true, cut: 2 }, { kind: "stepladder" }],
  [{ kind: "double-elimination" }],
  [{ kind: "single-elimination", matchForThird: true }],
];

const entriesFor = ({ any }, event, teamSize, count) => {
  const names = any.names();
  const bowlers = () =>
    names.splice(0, teamSize).map((name) => ({ name, optsInto: name.length % 2 ? ["bestGames"] : [] }));
  return Array.from({ length: count }, () => ({ event, bowlers: bowlers() }));
};

/** So few different scores make many ties. */
const anyScore = ({ dice }) => (dice.chance(0.9) ? dice.pick([180, 200]) : dice.pick([null, "absent", 250, 301]));

/** A command on any tournament, and usually on a stage that `likely` holds of. */
const on = (weight, run, likely = ({ result }) => result.status !== "decided" && result.standings.length > 0) => ({
  weight,
  run(turn) {
    const { house, dice, pinfall } = turn;
    const tournament = dice.pick(house.tournaments);
    const stage = tournament && dice.prefer(tournament.stages, likely);
    if (!stage) return false;
    const { id } = tournament;
    const entry = dice.pick(stage.event.entries) ?? { id: 9999, bowlers: [] };
    const squad = dice.pick(tournament.squads) ?? { id: 9999, lineup: [] };
    return run({
      ...turn,
      api: pinfall.tournaments,
      id,
      stage,
      place: [id, stage.event.id, stage.number],
      entry,
      squad,
    });
  },
});

const hasMatches = ({ result }) => result.matches.some(({ status }) => status === "bowling");

function typeSeries(turn) {
  const { api, place, stage, dice } = turn;
  const { matches, standings } = stage.result;
  const open = matches.filter(({ status }) => status === "bowling");
  const sides = (dice.chance(0.7) ? open : matches.slice(0, 1)).flatMap(({ match, sides }) =>
    sides.map(({ id }) => ({ entry: id ?? 9999, match })),
  );
  const all = matches.length > 0 ? sides : standings.map(({ id }) => ({ entry: id }));
  const row = () => Array.from({ length: stage.rules.games }, () => anyScore(turn));
  const rows = () => Array.from({ length: stage.rules.baker ? 1 : stage.event.rules.teamSize }, row);
  const series = (dice.chance(0.6) ? all : dice.shuffled(all).slice(0, 1)).map((own) => ({ ...own, games: rows() }));
  return api.typeScores(...place, { series });
}

/** Chance alone seldom takes a stage to its end. */
async function bowlAndClose({ api, place, stage: { rules, event, result } }) {
  const rowsOf = (score) => Array(rules.baker ? 1 : event.rules.teamSize).fill(Array(rules.games).fill(score));
  const series = result.standings.map(({ id }) => ({ entry: id, games: rowsOf(170 + id) }));
  await api.typeScores(...place, { series });
  return api.closeStage(...place);
}

/** A match is on the lanes when somebody fails to come, or the desk closes the lane. */
async function interruptMatch({ api, id, place, stage, dice, pinfall }) {
  const [lane, isNoShow, side] = [dice.pick([1, 7]), dice.chance(0.6), dice.between(0, 1)];
  const { match, sides } = stage.result.matches.find(({ status }) => status === "bowling") ?? { match: 1, sides: [] };
  await api.openMatches(...place, { lane, match }, { confirm: true });
  return isNoShow ? api.changeEntry(id, sides[side]?.id ?? 9999, { withdrawn: true }) : pinfall.lanes.close(lane);
}

/** Chance alone seldom gets as far as the prizes. The higher id wins each match. */
async function bowlTheMatches({ api, place, stage: { rules, event, number } }) {
  const rowsOf = (score) => Array(rules.baker ? 1 : event.rules.teamSize).fill(Array(rules.games).fill(score));
  for (let round = 0; round < 6; round++) {
    const { events } = await api.standings(place[0]);
    const { matches = [] } = events.find(({ id }) => id === event.id)?.stages[number - 1] ?? {};
    const series = matches
      .filter(({ status }) => status === "bowling")
      .flatMap(({ match, sides }) => sides.map(({ id }) => ({ entry: id, match, games: rowsOf(170 + id) })));
    if (series.length === 0) return;
    await api.typeScores(...place, { series });
  }
}

/** A field of which two never come, played to its prizes, of which there are more than bowlers. */
async function dayWithNoShows(turn) {
  const { pinfall, dice, house } = turn;
  if (house.tournaments.some(({ name }) => name === "Cup")) return false;
  const api = pinfall.tournaments;
  const kind = dice.pick(["single-elimination", "double-elimination", "stepladder", "round-robin"]);
  const rules = { kind, games: 1, matchForThird: kind === "single-elimination" };
  const { id } = await api.create({
    name: "Cup",
    events: [{ name: "Open", stages: [rules], fee: 2000, prizes: [4000, 2000, 1000, 500] }],
  });
  await api.addEntries(id, entriesFor(turn, 1, 1, 4));
  // The first score fixes the draw, which would otherwise be made without those who have withdrawn.
  const { match, sides } = (await api.standings(id)).events[0].stages[0].matches[0];
  const series = sides.map(({ id: entry }) => ({ entry, match, games: [[170 + entry]] }));
  await api.typeScores(id, 1, 1, { series });
  const away = [1, 2, 3, 4].filter((entry) => series.every((own) => own.entry !== entry));
  for (const entry of away) await api.changeEntry(id, entry, { withdrawn: true });
  await bowlTheMatches({
    api,
    place: [id, 1, 1],
    stage: { rules, event: { id: 1, rules: { teamSize: 1 } }, number: 1 },
  });
  ok((await api.standings(id)).events[0].decided, `A ${kind} waits for its no-shows`);
}

async function tieForTheCut({ api, place, stage: { rules, event, result } }) {
  const games = Array(rules.baker ? 1 : event.rules.teamSize).fill(Array(rules.games).fill(180));
  await api.typeScores(...place, { series: result.standings.map(({ id }) => ({ entry: id, games })) });
}

export const commands = {
  ...siteCommands("Tournament", (run) => ({
    weight: 1,
    run: ({ pinfall, house, dice }) =>
      house.tournaments.length > 0 && run(pinfall.tournamentSite, dice.pick(house.tournaments).id, dice),
  })),
  createTournament: {
    weight: 1,
    run(turn) {
      const { pinfall, dice, house } = turn;
      const others = house.tournaments.filter(({ name }) => name !== "Cup");
      if (others.length >= 2) return false;
      const teamSize = dice.pick([1, 1, 2]);
      const baker = teamSize > 1 && dice.chance(0.4);
      const stages = (others.length === 0 ? FORMATS[0] : dice.pick(FORMATS)).map((stage) => ({
        ...stage,
        baker,
      }));
      const events = [{ name: "Open", teamSize, stages, fee: 2000, prizes: [5000, 2501, 1000, 500] }];
      const entries = entriesFor(turn, 1, teamSize, 4);
      return pinfall.tournaments
        .create({
          name: "Classic",
          rules: { base: 220, allEvents: {}, bestGames: { games: 2, optIn: true, fee: 500, prizes: [900] } },
          events,
        })
        .then(({ id }) => pinfall.tournaments.addEntries(id, entries));
    },
  },
  changeTournament: on(2, ({ api, id, dice }) => api.change(id, { rules: { base: dice.pick([null, 200, 220]) } })),
  deleteTournament: on(1, ({ api, id }) => api.delete(id)),
  addEvent: on(1, ({ api, id, dice }) => api.addEvent(id, { name: dice.pick(["Seniors", "Open"]) }, { confirm: true })),
  changeEvent: on(2, ({ api, id, stage, dice }) =>
    api.changeEvent(id, stage.event.id, dice.pick([{ scratch: dice.chance(0.5) }, { stages: dice.pick(FORMATS) }])),
  ),
  removeEvent: on(
    1,
    ({ api, id, stage }) => api.removeEvent(id, stage.event.id),
    ({ event }) => event.id > 1,
  ),
  previewEntries: on(1, ({ api, id, any }) => api.previewEntries(id, new Blob([`bowler,average\n${any.name()},\n`]))),
  addEntries: on(3, (turn) =>
    turn.api.addEntries(turn.id, entriesFor(turn, turn.stage.event.id, turn.stage.event.rules.teamSize, 1), {
      confirm: turn.dice.chance(0.7),
    }),
  ),
  changeEntry: on(6, ({ api, id, entry, squad, any, dice }) => {
    const corrected = entry.bowlers.map(({ name }) => ({
      name: dice.chance(0.3) ? any.name() : name,
      average: any.average(),
    }));
    const changes = [
      { withdrawn: dice.chance(0.5) },
      { withdrawn: true, refunded: true },
      { bowlers: corrected },
      { squad: squad.id },
    ];
    return api.changeEntry(id, entry.id, dice.pick(changes), { confirm: dice.chance(0.7) });
  }),
  removeEntry: on(2, ({ api, id, entry }) => api.removeEntry(id, entry.id)),
  addSquad: on(4, ({ api, id, stage, dice }) =>
    api.addSquad(id, {
      event: stage.event.id,
      stage: stage.number,
      firstLane: dice.pick([1, 5]),
      pairs: dice.between(1, 3),
      move: dice.between(-1, 1),
    }),
  ),
  changeSquad: on(3, ({ api, id, squad, dice }) =>
    api.changeSquad(
      id,
      squad.id,
      dice.pick([{ fill: true }, { pairs: 2 }, { firstLane: 3 }, { lineup: squad.lineup.toReversed() }]),
    ),
  ),
  removeSquad: on(3, ({ api, id, squad }) => api.removeSquad(id, squad.id)),
  openSquad: on(10, async ({ api, id, squad, stage, dice }) => {
    const another = { event: stage.event.id, stage: stage.number, firstLane: dice.pick([1, 5]), pairs: 2, move: 1 };
    const hasEntries = squad.lineup.flat().length > 0;
    return api.openSquad(id, hasEntries ? squad.id : (await api.addSquad(id, another)).lastIds.squad);
  }),
  openMatches: on(6, ({ api, place, dice }) => api.openMatches(...place, { lane: dice.pick([1, 7]) }), hasMatches),
  typeSeries: on(12, typeSeries),
  correctSeries: on(5, typeSeries, ({ closed }) => closed),
  clearMatch: on(
    2,
    ({ api, place, dice }) => api.clearMatch(...place, dice.between(1, 3)),
    ({ result }) => result.matches.length > 0,
  ),
  addRollOff: on(
    6,
    ({ api, place, stage, dice }) => {
      const scores = (stage.result.ties[0]?.entries ?? []).map((entry) => ({ entry, score: dice.between(30, 40) }));
      return api.addRollOff(...place, { scores }, { confirm: true });
    },
    ({ result }) => result.ties.length > 0,
  ),
  openRollOff: on(
    5,
    ({ api, place, stage, dice }) => {
      const opening = {
        entries: stage.result.ties[0]?.entries ?? [],
        lane: dice.pick([1, 7]),
        frames: dice.pick([2, 10]),
      };
      return api.openRollOff(...place, opening, { confirm: true });
    },
    ({ result }) => result.ties.length > 0,
  ),
  dayWithNoShows: { weight: 2, run: dayWithNoShows },
  tieForTheCut: on(1, tieForTheCut),
  interruptMatch: on(3, interruptMatch, hasMatches),
  bowlTheMatches: on(2, bowlTheMatches, hasMatches),
  removeRollOff: on(
    2,
    ({ api, place, stage }) => api.removeRollOff(...place, stage.rollOffs[0]?.id ?? 1),
    ({ rollOffs }) => rollOffs.length > 0,
  ),
  closeStage: on(
    8,
    ({ api, place }) => api.closeStage(...place),
    ({ result }) => result.advancing !== null,
  ),
  reopenStage: on(
    3,
    async (turn) => {
      if (!turn.stage.closed) await bowlAndClose(turn);
      return turn.api.reopenStage(...turn.place);
    },
    ({ number, result }) => number === 1 && result.kind === "qualifying",
  ),
  bowlAndClose: on(1, bowlAndClose),
  acceptFlag: on(
    3,
    ({ api, place, stage }) => api.acceptFlag(...place, { match: stage.result.flags[0]?.match ?? null }),
    ({ result }) => result.flags.length > 0,
  ),
};
