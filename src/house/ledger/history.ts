import { isoMoment } from "../calendar.ts";
import { Pacer } from "../pacer.ts";
import { authorOf, unsigned } from "./authors.ts";
import type { Committed } from "./log.ts";

/** A log's history as JSON. It can be long, so it is written in slices. */
export async function historyJson(
  committed: Committed,
  kind: { readonly name: string },
  id: number,
  withAuthors: boolean,
): Promise<Buffer> {
  const changes: Buffer[] = [];
  const pacer = new Pacer();
  for (const entry of await committed.entries(kind, id)) {
    const change = {
      version: entry.version,
      at: isoMoment(entry.at),
      ...(JSON.parse(unsigned(entry.event)) as { type: string }),
      madeBy: withAuthors ? authorOf(entry.event) : undefined,
    };
    changes.push(Buffer.from((changes.length > 0 ? "," : "") + JSON.stringify(change)));
    await pacer.letOthersRun();
  }
  return Buffer.concat([Buffer.from('{"changes":['), ...changes, Buffer.from("]}")]);
}
