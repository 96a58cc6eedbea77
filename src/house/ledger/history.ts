import { isoMoment } from "../calendar.ts";
import { authorOf, unsigned } from "./authors.ts";
import type { Committed } from "./log.ts";

export async function historyJson(
  committed: Committed,
  kind: { readonly name: string },
  id: number,
  withAuthors: boolean,
  parse: (event: string) => unknown,
): Promise<Buffer> {
  const changes: Buffer[] = [];
  for (const entry of await committed.entries(kind, id)) {
    const change = {
      version: entry.version,
      at: isoMoment(entry.at),
      ...(parse(unsigned(entry.event)) as { type: string }),
      madeBy: withAuthors ? authorOf(entry.event) : undefined,
    };
    changes.push(Buffer.from((changes.length > 0 ? "," : "") + JSON.stringify(change)));
  }
  return Buffer.concat([Buffer.from('{"changes":['), ...changes, Buffer.from("]}")]);
}
