import { expect, it } from "vitest";
import {
  aLeague,
  bowledOut,
  corrected,
  given,
  opened,
  rulesChanged,
  teamChanged,
  typed,
} from "../../../../test/support/given.ts";
import { LeagueEvent, leagueEvents } from "../log/events.ts";
import { findLeague } from "../log/league-log.ts";
import { leagueHistoryJson } from "./history.ts";

async function lastSummary(...commands) {
  const { draft } = await given(aLeague({ gamesPerNight: 2 }), ...commands);
  const entries = async () => draft.changes().entries.filter(({ kind }) => kind === "league");
  const source = { get: (kind, id) => draft.get(kind, id), listed: (list) => draft.listed(list), entries };
  const json = await leagueHistoryJson(source, await findLeague(draft, 1));
  return JSON.parse(json).changes.at(-1).summary;
}

const night = (...ben) => typed(1, 1, ["Ann", 180, null], ["Ben", ...ben]);

it.each([
  ["Week 1, Reds: Ann 180 –; Ben 150 A", [night(150, "absent")]],
  ["Week 1, Reds: Ben changed from 150 A to 150 161", [night(150, "absent"), night(150, 161)]],
  ["Week 1, Reds: Ben's 150 160 taken out", [night(150, 160), night(null, null)]],
  ["“Handicap base” changed from 200 to scratch, from week 2", [rulesChanged({ base: null, percent: 100 }, 2)]],
  ["A team's name changed from Reds to Pinks", [teamChanged(1, "Pinks", ["Ann", "Ben"])]],
  [
    "The roster of Reds changed from Ann, Ida to Ann, Vacant, from week 1",
    [teamChanged(1, "Reds", ["Ann", "Ida"]), teamChanged(1, "Reds", ["Ann", null])],
  ],
  [
    "Week 1: game 1 of Reds v Blues changed from Ann 90 to Ann 89",
    [opened(), bowledOut(), corrected("Ann", 1, [8, 0])],
  ],
])("says: %s", async (summary, commands) => {
  expect(await lastSummary(...commands)).toBe(summary);
});

it("has a sentence for every change that somebody makes", () => {
  const kinds = LeagueEvent.anyOf.map(({ properties }) => leagueEvents.kindOf({ type: properties.type.const }));
  expect(kinds.filter(({ isEdit, sentence }) => isEdit && !sentence)).toEqual([]);
});
