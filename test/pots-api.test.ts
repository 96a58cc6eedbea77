import { expect, it } from "vitest";
import { DESK_KEY, house, refusal, screen } from "./support/house.ts";
import { DOUBLES } from "./support/leagues.ts";

const POT = { kind: "brackets", fee: 7777, prizes: [2500] };

it("what people have paid is for the key's holder alone", async () => {
  const { url, as, get, keys, leagues, leaguePots } = await house({ key: DESK_KEY });
  const clients = [];
  for (const id of [1, 2]) {
    await leagues.create({ ...DOUBLES, name: `League ${id}`, gamesPerNight: 3 });
    clients.push(as((await keys.issueOfficial({ competition: { kind: "league", id } })).secret).leaguePots);
  }
  const [secretary, other] = clients;
  const { messages } = await screen(url, "?standings=1");
  await expect.poll(() => messages.length).toBe(1);
  await secretary.open(1, { round: 1, pots: [POT] });
  await secretary.sell(1, 1, [{ bowlerId: 1, pot: 1, count: 1 }]);
  await secretary.setStatus(1, 1, "closed");
  expect((await leaguePots.books(1, 1)).payouts).toMatchObject([{ bowlerId: 1, refunds: 7777 }]);

  const lane = as((await keys.issue({ lane: 1 })).secret).leaguePots;
  const refusals = await Promise.all([as().leaguePots, lane, other].map((client) => refusal(client.books(1, 1))));
  expect(refusals.map((said) => said.slice(0, 3))).toEqual(["401", "403", "403"]);
  expect(await refusal(other.books(2, 1))).toBe("404 pots-not-found");
  for (const path of ["pots", "pots/1", "pots/1/brackets?bowlerId=1", "history"]) {
    const { body } = await get(`/api/v1/leagues/1/${path}`);
    expect(JSON.stringify(body)).not.toMatch(/7777|77\.77|refund/);
  }
  await expect.poll(() => messages.length).toBeGreaterThan(1);
  for (const message of messages) expect(message).toEqual({ type: "standings", leagueId: 1 });
});

it("a squad's pots read its scores, count a withdrawal as missed games, and go with the tournament", async () => {
  const { tournaments, tournamentPots, bowlers, bin } = await house();
  await tournaments.create({ name: "Open", events: [{ name: "Singles", stages: [{ kind: "qualifying", games: 2 }] }] });
  await tournaments.addEntries(
    1,
    ["Ann", "Ben"].map((name) => ({ event: 1, bowlers: [{ name }] })),
  );
  await tournaments.addSquad(1, { event: 1, firstLane: 1, pairs: 1 });
  await tournamentPots.open(1, { round: 1, pots: [{ kind: "eliminator", fee: 500, prizes: [900] }] });
  const sell = (...ids) =>
    tournamentPots.sell(
      1,
      1,
      ids.map((bowlerId) => ({ bowlerId, pot: 1, count: 1 })),
    );
  expect(await refusal(sell((await bowlers.register({ name: "Cy" })).id))).toBe("422 invalid-pot");
  await sell(1, 2);
  await tournamentPots.setStatus(1, 1, "closed");
  await tournaments.changeEntry(1, 1, { withdrawn: true });
  await tournaments.typeScores(1, 1, 1, { series: [{ entry: 2, games: [[150, 160]] }] });
  expect((await tournamentPots.books(1, 1)).payouts).toMatchObject([{ name: "Ben", total: 900 }]);
  expect(await refusal(tournamentPots.setStatus(1, 1, "selling"))).toBe("409 entries-closed");

  expect(await refusal(bowlers.merge(1, 2))).toBe("409 merge-refused");
  await tournaments.delete(1);
  await expect(bowlers.merge(1, 2)).rejects.toThrow("Open, which is in the bin. Erase it for good");
  await bin.erase(1, { confirm: true });
  expect(await refusal(bowlers.merge(1, 2))).toBe("accepted");
});
