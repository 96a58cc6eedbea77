import fc from "fast-check";
import { bowl, RULES, scoreSheet, startGame } from "../../src/bowling/index.ts";

/** Bowls a legal game, steered by `choices`. Strikes and spares are common, and so are fouls if they are asked for. */
function gameFrom(rules, choices, { fouls = false } = {}) {
  let game = startGame({ rules });
  for (const choice of choices) {
    const { next } = scoreSheet(game);
    if (!next) break;
    const pins = choice % 3 === 0 ? next.pins : next.counts[Math.floor(choice / 3) % next.counts.length];
    game = bowl(game, { pins, foul: fouls && choice % 11 === 0 });
  }
  return game;
}

const choices = (minLength) => fc.array(fc.noBias(fc.nat(9999)), { minLength, maxLength: 30, size: "max" });
export const anyRules = fc.constantFrom(...RULES);

export const finishedGames = (rules = anyRules, options = {}) =>
  fc.tuple(rules, choices(30)).map(([name, steps]) => gameFrom(name, steps, options));

export const anyGames = (rules = anyRules, options = {}) =>
  fc.tuple(rules, choices(0)).map(([name, steps]) => gameFrom(name, steps, options));

export const play = (balls, rules = "tenpin") => balls.reduce((game, ball) => bowl(game, ball), startGame({ rules }));

export function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown");
}
