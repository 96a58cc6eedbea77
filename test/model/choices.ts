export const LANES = 10;

/** Few enough that leagues share bowlers, and that a substitute is often somebody else's. */
const NAMES = "Ann Ben Cy Dee Eli Flo Gus Hal Ida Jo Kit Lou Max Nia".split(" ");
const FRAMES = ["X", "X", "9/", "7/", "9-", "81", "72", "63", "-5", "F4"];
const TENTHS = ["XXX", "X9/", "8/7", "9-", "44"];

/** Every even count gets a speed of its own. */
export const measured = (ball) => (ball.pins % 2 === 0 ? { ...ball, speed: 18.25 + ball.pins } : ball);

/** Things for a command to act on: mostly those that move the night on, and now and then any, or one that is not there. */
export function choicesIn(house, dice) {
  const { between, chance, pick, prefer } = dice;
  const nobody = { id: 9999, frames: [], next: null };
  const isLive = (game) => game?.onLane && game.status === "playing";

  const game = (likely = (game) => game.competition && game.onLane) =>
    prefer(house.games, likely) ?? { id: 9999, players: [nobody] };
  const player = ({ players }, likely = () => true) => (chance(0.02) ? nobody : prefer(players, likely));
  const name = () => (chance(0.05) ? pick(NAMES).toUpperCase() : pick(NAMES));
  const bowlerId = () => pick(house.bowlers)?.id ?? 9999;
  const wholeGame = () => [...Array.from({ length: 9 }, () => pick(FRAMES)), pick(TENTHS)].join(" ");

  return {
    isLive,
    game,
    player,
    name,
    bowlerId,
    wholeGame,
    names: () => dice.shuffled(NAMES),
    lane: (likely = isLive) => prefer(house.lanes, ({ game }) => likely(game)).lane,
    league: () => pick(house.leagues),
    team: (league) => between(1, league.teams.length + Number(chance(0.03))),
    /** Usually the first week with a match still to be settled. */
    week({ weeks }) {
      const isOver = ({ results }) => results.length > 0 && results.every(({ complete }) => complete);
      const current = weeks.find((week) => !isOver(week));
      return current && chance(0.6) ? current : pick(weeks);
    },
    average: () => (chance(0.2) ? null : between(90, 230)),
    day: () => `2026-03-${between(10, 28)}`,
    ball: () => measured(chance(0.25) ? { pins: 10 } : { pins: between(0, 6), foul: chance(0.05) }),
    newPlayer: () => ({
      ...(chance(0.7) ? { bowlerId: bowlerId() } : { name: name() }),
      ...(chance(0.4) && { text: wholeGame() }),
    }),
    rules: () => ({
      base: pick([null, 200, 210, 220]),
      percent: pick([80, 90, 100]),
      maxHandicap: pick([null, null, 40]),
      negativeHandicap: chance(0.3),
      enteringGames: pick([0, 2, 3]),
      absentPenalty: pick([0, 10, 15]),
      vacantScore: pick([120, 135]),
      gamePoints: pick([1, 2]),
      matchGamePoints: pick([0, 0, 1]),
      legalLineup: pick([null, null, 0, 2]),
      awards: pick([null, [{ kind: "game", mark: 150, maxAverage: 170 }, { kind: "all-spares" }]]),
      segmentStarts: pick([[], [], [3]]),
      ...pick([
        {},
        {},
        { rollingGames: 3, rounding: "nearest", dropLimit: 5 },
        { defaultAverage: 110, absentPercent: 10, vacantHandicap: 0 },
        { newcomerScore: 200, absenteeWinsSlot: false, missedByePoints: "lost" },
        { teamDifference: chance(0.7) },
        { makeUps: "as-bowled" },
        { emptySlots: "team", petersonPoints: [2, 1] },
        { categoryBases: [{ category: "Youth", base: 180 }] },
      ]),
    }),
  };
}

/** The league that a game counts for, or null. */
export const leagueOf = ({ competition }) => (competition?.kind === "league" ? competition : null);
