/** Two teams of two, whose handicaps are 50, 40, 30 and 20. */
export const DOUBLES = {
  name: "Doubles",
  rules: { base: 200, percent: 100 },
  weeks: 3,
  gamesPerNight: 2,
  teams: [
    { name: "Reds", roster: ["Ann", "Ben"] },
    { name: "Blues", roster: ["Cy", "Dee"] },
  ],
  bowlers: ["Ann", "Ben", "Cy", "Dee"].map((name, index) => ({ name, enteringAverage: 150 + 10 * index })),
};

/** A whole game of 90. */
export const NINES = { text: "9-".repeat(10) };
