import { expect } from "vitest";

const anyTotal = ({ house, dice }) =>
  dice.pick(house.bowlers.flatMap(({ results }) => results.flatMap(({ totalId }) => totalId ?? []))) ?? 9999;

const takings = ({ pots }) => pots.flatMap(({ nights }) => nights.map(({ balance }) => balance.taken));

export const commands = {
  registerNamesake: {
    weight: 1,
    run: ({ pinfall, any, dice }) =>
      pinfall.bowlers.register({ name: any.name(), note: dice.pick(["senior", "junior"]) }),
  },
  mergeBowler: {
    weight: 4,
    run({ pinfall, house, any, dice }) {
      // Those who have both bowled tonight are refused, so one of the two is usually without a game.
      const idle = dice.prefer(house.bowlers, ({ results }) => results.length === 0)?.id ?? 9999;
      const [from, into] = dice.shuffled([idle, any.bowlerId()]);
      return pinfall.bowlers.merge(from, into, { confirm: dice.chance(0.5) });
    },
  },
  unmergeBowler: {
    weight: 2,
    async run({ pinfall: { bowlers }, house, dice, afterwards }) {
      const id = dice.pick(house.bowlers.flatMap(({ merged = [] }) => merged))?.id ?? 1;
      await expect(bowlers.unmerge(id), "An undoing waits to be confirmed").rejects.toThrow();
      await bowlers.unmerge(id, { confirm: true });
      afterwards((now) => expect(takings(now)).toEqual(takings(house)));
    },
  },
  mergeSameGames: {
    weight: 1,
    async run({ pinfall: { bowlers, results }, dice, afterwards }) {
      const names = ["Twin", "Twyn"].map((name) => `${name} ${dice.between(1, 1_000_000)}`);
      const totals = [dice.between(80, 250), dice.between(80, 250)];
      const ids = [];
      for (const name of names) ids.push((await bowlers.register({ name })).id);
      await results.add(names.flatMap((bowler) => totals.map((total) => ({ bowler, date: "2020-02-02", total }))));
      await bowlers.merge(...ids, { confirm: true });
      const kept = (house) => house.bowlers.find(({ id }) => id === ids[1]);
      afterwards((now) => expect(kept(now).results.map(({ total }) => total)).toEqual(totals));
    },
  },
  addResults: {
    weight: 2,
    run({ pinfall, any, dice, house, afterwards }) {
      const totals = [dice.between(80, 310), dice.between(80, 250)];
      const [bowler, date] = [any.name(), any.day()];
      const count = ({ bowlers }) => bowlers.flatMap(({ results }) => results).length;
      return pinfall.results
        .add(totals.map((total) => ({ bowler, date, total })))
        .then(() => afterwards((now) => expect(count(now)).toBe(count(house) + 2)));
    },
  },
  previewResults: {
    weight: 1,
    run({ pinfall: { results }, any }) {
      const file = new Blob([`bowler,date,game\n${any.name()},${any.day()},${any.wholeGame()}`]);
      return results.preview(file).then((preview) => preview.results.length > 0 && results.add(preview.results));
    },
  },
  takeBackUpload: {
    weight: 2,
    async run({ pinfall: { results }, any, dice, house, afterwards }) {
      const file = new Blob([`bowler,week,g1,g2\n${any.name()},${dice.between(1, 3)},${any.wholeGame()},150`]);
      const name = `file ${dice.between(1, 1_000_000)}`;
      const preview = await results.preview(file, { name });
      await results.add([...preview.results, ...preview.repeats]);
      const upload = (await results.uploads()).uploads.find((upload) => upload.name === name);
      await results.takeBack(upload?.id ?? 9999, { confirm: true });
      const scores = ({ bowlers }) =>
        bowlers.map(({ name, results }) => [name, results.map(({ total }) => total).sort()]);
      afterwards((now) => expect(scores(now)).toEqual(scores(house)));
    },
  },
  correctTotal: {
    weight: 1,
    run({ pinfall, any, dice, house }) {
      const change = dice.pick([{ total: dice.between(80, 310) }, { date: any.day() }, { bowler: any.name() }]);
      return pinfall.results.correctTotal(anyTotal({ house, dice }), change);
    },
  },
  deleteTotal: { weight: 1, run: (turn) => turn.pinfall.results.deleteTotal(anyTotal(turn)) },
};
