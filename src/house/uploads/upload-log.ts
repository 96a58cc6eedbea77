import Type from "typebox";
import { Recorded } from "../bowlers/totals.ts";
import type { Draft } from "../ledger/draft.ts";
import type { LogKind, Snapshot } from "../ledger/log.ts";
import { eventOf, Id, List, OrNull, Shape, Text, Whole } from "../ledger/stored.ts";

// An upload remembers what a file changed in the house. Its games and totals name it, and are found by their lists.

/** A total whose place a game's balls took. */
const Replacement = Shape({ gameId: Id, total: Recorded });
export type Replacement = Type.Static<typeof Replacement>;

const Begun = eventOf("begun", { key: Text, name: OrNull(Text) });
const Added = eventOf("added", { games: Whole, registered: List(Id), replaced: List(Replacement) });
export const UploadEvent = Type.Union([Begun, Added]);

type Addition = Omit<Type.Static<typeof Added>, "type">;
type UploadState = Omit<Type.Static<typeof Begun>, "type"> & Addition;
export type UploadSnapshot = Snapshot<UploadState>;

export const ALL_UPLOADS = "uploads";
const keyClaim = (key: string): string => `upload:${key}`;

export const uploadLog: LogKind<UploadState, Type.Static<typeof UploadEvent>> = {
  name: "upload",
  apply(before, event) {
    if (event.type === "begun") return { key: event.key, name: event.name, games: 0, registered: [], replaced: [] };
    const state = before as UploadState;
    const registered = state.registered.concat(event.registered);
    return { ...state, games: state.games + event.games, registered, replaced: state.replaced.concat(event.replaced) };
  },
  lists: () => [ALL_UPLOADS],
  claims: ({ key }) => [keyClaim(key)],
  capacity: 100_000,
  weight: ({ registered, replaced }) => 100 + registered.length + replaced.length,
};

/** The upload of a file, which begins with the first of its games to be added. */
export async function uploadOf(draft: Draft, { key, name }: { key: string; name?: string }): Promise<UploadSnapshot> {
  const id = await draft.holder(keyClaim(key));
  const begun = id === null ? null : await draft.get(uploadLog, id);
  return begun ?? draft.create(uploadLog, { type: "begun", key, name: name ?? null });
}
