import { bakerOrder } from "../../bowling/baker.ts";
import { framesJson } from "../../bowling/frames-json.ts";
import { deliveriesOf, type Game } from "../../bowling/game.ts";
import { disciplineOf } from "../../bowling/rules.ts";
import { type Sheet, scoreSheet, sheetSummary } from "../../bowling/sheet.ts";
import { printable } from "../../reports/writers/text.ts";

export interface ScoreFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly baker?: readonly string[];
}

/** A game's sheet as one line of JSON, after what is known of whose it is. */
export function sheetJson(
  { name, date, line }: { name: string | null; date?: string | null; line?: number },
  game: Game,
  { baker }: ScoreFlags,
): string {
  if (baker) {
    const sheet = scoreSheet(game);
    const order = bakerOrder(baker);
    const frames = sheet.frames.map((frame, index) => ({ ...frame, bowler: order[index] }));
    return JSON.stringify({ name, date, line, ...sheet, frames });
  }
  const { rules } = game;
  const discipline = disciplineOf(rules);
  const deliveries = deliveriesOf(game);
  const { total, complete, maximum, penalty, next } = sheetSummary(discipline, deliveries);
  const head = JSON.stringify({ name, date, line, rules, total, complete, maximum, penalty, next });
  return `${head.slice(0, -1)},"frames":${framesJson(discipline, deliveries)}}`;
}

/** A line for each bowler of a Baker team, with their frames. */
export function bakerLines({ frames }: Sheet, { baker = [] }: ScoreFlags): string[] {
  return baker.map((name, slot) => {
    const order = bakerOrder([...baker.keys()]);
    const own = frames
      .filter((_, index) => order[index] === slot)
      .map(({ number, marks }) => `frame ${number} ${marks.join("")}`.trimEnd());
    return `${printable(name)}: ${own.join(", ")}`;
  });
}
