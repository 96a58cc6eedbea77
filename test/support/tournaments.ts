import { tournamentResults } from "../../src/tournament/index.ts";

/** Singles entries with the ids 1, 2, 3 and the names B1, B2, B3. */
export const singles = (count) =>
  Array.from({ length: count }, (_, index) => ({ id: index + 1, bowlers: [{ name: `B${index + 1}` }] }));

export const resultOf = (event, rules) => tournamentResults({ rules, events: [event] }).events[0];

/** Bowls an event to its end, recording each field and meeting as a house does. `score` gives a game or a roll-off. */
export function bowlToTheEnd(rules, entries, score) {
  const stages = rules.stages.map(() => ({ series: [], meetings: [], rollOffs: [] }));
  const event = { rules, entries, stages };
  for (const [index, record] of stages.entries()) {
    const { kind, games = kind === "qualifying" ? 3 : 1 } = rules.stages[index];
    const bowl = (entry, match) =>
      record.series.push({ entry, match, games: [Array.from({ length: games }, () => score(entry))] });
    let stage = resultOf(event).stages[index];
    if (kind === "qualifying") for (const { id } of stage.standings) bowl(id);
    while (stage.status !== "decided") {
      for (const { match, sides } of stage.matches.filter(({ status }) => status === "bowling")) {
        record.meetings.push({ match, entries: sides.map(({ id }) => id) });
        for (const { id } of sides) bowl(id, match);
      }
      for (const { match, entries } of stage.ties)
        record.rollOffs.push({ match, scores: entries.map((entry) => ({ entry, score: score(entry) })) });
      stage = resultOf(event).stages[index];
    }
    if (stage.advancing) stages[index + 1].field = stage.advancing;
  }
  return event;
}
