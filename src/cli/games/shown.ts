import { bakerOrder, type Sheet } from "../../bowling/index.ts";
import { printable } from "../terminal/text.ts";

export interface ScoreFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly baker?: readonly string[];
}

export function sheetJson(
  { name, date, line }: { name: string | null; date?: string | null; line?: number },
  sheet: Sheet,
  { baker }: ScoreFlags,
): string {
  const order = baker && bakerOrder(baker);
  const frames = order ? sheet.frames.map((frame, index) => ({ ...frame, bowler: order[index] })) : sheet.frames;
  return JSON.stringify({ name, date, line, ...sheet, frames });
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
