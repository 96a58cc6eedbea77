import type { History } from "../../protocol/schemas/games.ts";
import { isoMoment } from "../calendar.ts";
import type { Committed } from "./ledger.ts";

export async function historyOf(committed: Committed, kind: { readonly name: string }, id: number): Promise<History> {
  const entries = await committed.entries(kind, id);
  return {
    changes: entries.map(({ version, at, event }) => ({
      version,
      at: isoMoment(at),
      ...(JSON.parse(event) as { type: string }),
    })),
  };
}
