import "./forecast.css";
import type { JSX } from "preact";
import { hasModel } from "../../bowling/forecast/bowler.ts";
import { forecast } from "../../bowling/forecast/forecast.ts";
import type { Game, Player } from "../../protocol/index.ts";
import type { ForecastBasis } from "../../protocol/schemas/forecasts.ts";
import { type Side, sidesOf } from "../sheet/games.ts";
import { percent } from "./percent.ts";
import { Points } from "./points.tsx";
import { chanceOf, partOf } from "./sides.ts";
import { Story } from "./story.tsx";

/** All that the screens show of where one game is heading. */
export class GameForecasts {
  readonly basis: ForecastBasis;

  constructor(basis: ForecastBasis) {
    this.basis = basis;
  }

  /** With handicap, as the sheet's totals are. */
  pace(game: Game, player: Player): string | undefined {
    const { handicap, bowlers } = partOf(game, this.basis, player);
    const heading = bowlers[0] && forecast(bowlers[0].game, bowlers[0]);
    return heading ? `Pace ${Math.round(heading.mean) + handicap}` : undefined;
  }

  bar(game: Game): JSX.Element | null {
    const sides = this.rivals(game);
    if (!sides || game.status !== "playing") return null;
    const [one, other] = sides;
    const chance = chanceOf(sides.map(({ players }) => players.map((player) => partOf(game, this.basis, player))));
    return (
      <p class="chances" title="The chance of winning this game">
        <span class="spoken">Chance of winning:</span>
        <span class="name">{one.name}</span>
        <b>{percent(chance)}</b>
        <span class="chance-bar">
          <span style={{ width: `${100 * chance}%` }} />
        </span>
        <b>{percent(1 - chance)}</b>
        <span class="name">{other.name}</span>
      </p>
    );
  }

  points(game: Game): JSX.Element | null {
    return game.onLane && hasModel(game.rules) ? <Points game={game} basis={this.basis} /> : null;
  }

  story(game: Game): JSX.Element | null {
    const sides = this.rivals(game);
    return sides && game.status === "finished" ? <Story game={game} basis={this.basis} sides={sides} /> : null;
  }

  /** The two sides of a match, if chances can honestly be given for it. */
  private rivals(game: Game): [Side, Side] | null {
    const [one, other, third] = sidesOf(game);
    const isMatch = !third && game.order !== "squad" && !game.teams.some(({ forfeited }) => forfeited);
    return one && other && isMatch && hasModel(game.rules) && !this.basis.night?.awaitsHandicap ? [one, other] : null;
  }
}
