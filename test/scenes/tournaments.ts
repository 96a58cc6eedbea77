// Ann, Ben and Cy are in a qualifying from which two go on to a stepladder.

const typeGames = ({ tournaments }, ...games) =>
  tournaments.typeScores(1, 1, 1, { series: games.map((game, index) => ({ entry: index + 1, games: [[game]] })) });

export async function always({ tournaments }) {
  const stages = [{ kind: "qualifying", games: 3, cut: 2 }, { kind: "stepladder" }];
  const rules = { allEvents: {}, scratchAllEvents: {}, bestGames: {} };
  await tournaments.create({ name: "Open", rules, events: [{ name: "Singles", stages }] });
  await tournaments.addEntries(
    1,
    ["Ann", "Ben", "Cy"].map((name) => ({ event: 1, bowlers: [{ name }] })),
  );
}

export async function changeSquad({ tournaments }, example) {
  await tournaments.addSquad(1, example("addSquad"));
}
export { changeSquad as openSquad, changeSquad as removeSquad };

async function bowled(pinfall, ...games) {
  const stages = [{ kind: "qualifying", games: 1, cut: 2 }, { kind: "stepladder" }];
  await pinfall.tournaments.changeEvent(1, 1, { stages });
  await typeGames(pinfall, ...games);
}

export const addRollOff = (pinfall) => bowled(pinfall, 200, 200, 150);
export { addRollOff as openRollOff };
export const closeStage = (pinfall) => bowled(pinfall, 210, 200, 150);

export async function removeRollOff(pinfall, example) {
  await addRollOff(pinfall);
  await pinfall.tournaments.addRollOff(1, 1, 1, example("addRollOff"));
}

export async function reopenStage(pinfall) {
  await closeStage(pinfall);
  await pinfall.tournaments.closeStage(1, 1, 1);
}

export async function openMatches(pinfall) {
  await reopenStage(pinfall);
  return { stage: 2 };
}
export { openMatches as clearMatch };

export async function acceptFlag(pinfall) {
  await reopenStage(pinfall);
  await typeGames(pinfall, 210, 200, 250);
}

export const previewEntries = () => ({ file: Buffer.from("event,bowler,average\nSingles,Dee,170\n") });
