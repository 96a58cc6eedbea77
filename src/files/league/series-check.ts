import { sum } from "../../competition/numbers.ts";
import { meaningOf } from "../columns/languages.ts";
import { type Columns, familyOf } from "../columns/mapping.ts";
import { gamesAddUp } from "../printed/arithmetic.ts";
import type { Row } from "../table.ts";
import type { BowlerRow } from "./rows.ts";

const NAMED_AT_MOST = 5;

/** A file's Total column is not stored, but it can show that a game was mistyped. */
export class SeriesCheck {
  #agreeing = 0;
  #differing = 0;
  readonly #named: string[] = [];

  /** Gives the function that checks the rows under these columns. */
  under({ mapping }: Columns): (row: Row, read: BowlerRow) => void {
    const headings = mapping.columns.map(({ heading, role }) => ({
      key: role === null ? meaningOf(heading) : "",
      holds: familyOf(role ?? "") === "game#" ? ("game" as const) : ("other" as const),
    }));
    return ({ cells }, { line, bowler, games }) => {
      const pins = games.filter((game) => typeof game === "number");
      // What an absence or a missed frame adds to a total is each program's own affair.
      if (pins.length === 0 || games.some((game) => game !== null && typeof game !== "number")) return;
      const addsUp = gamesAddUp(cells, headings);
      if (addsUp === true) this.#agreeing++;
      if (addsUp !== false || ++this.#differing > NAMED_AT_MOST) return;
      this.#named.push(
        `Line ${line}: ${bowler}'s games (${pins.join(", ")}) add up to ${sum(pins)}, which is not the total in the file. ` +
          "Check them, since only the games are read.",
      );
    };
  }

  warnings(): string[] {
    if (this.#differing > Math.max(1, this.#agreeing)) {
      const advice = "Only the games are read, so that does no harm if it is the totals that include handicap.";
      return [`In most rows the games do not add up to the total. ${advice}`];
    }
    if (this.#differing <= NAMED_AT_MOST) return this.#named;
    return [...this.#named, `In all, ${this.#differing} rows have games that do not add up to their total.`];
  }
}
