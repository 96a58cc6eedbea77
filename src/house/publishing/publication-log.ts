import Type from "typebox";
import type { LogKind, Source } from "../ledger/log.ts";
import { eventOf, Id, OrNull, Text } from "../ledger/stored.ts";

// Publishing changes nothing that a reader sees, so it is kept out of a competition's own log and tags.

export interface Published {
  readonly kind: "league" | "tournament";
  readonly id: number;
}

const whose = { kind: Type.Enum(["league", "tournament"]), id: Id };

export const PublicationEvent = Type.Union([
  eventOf("folder-chosen", { ...whose, folder: OrNull(Text) }),
  eventOf("published", { ...whose, edition: Text }),
]);

interface StoredPublication {
  readonly folder: string | null;
  readonly last: { readonly at: number; readonly edition: string } | null;
}

const NEVER_PUBLISHED: StoredPublication = { folder: null, last: null };

const keyOf = ({ kind, id }: Published): string => `${kind} ${id}`;

/** The house has one such log. */
export const publicationLog: LogKind<ReadonlyMap<string, StoredPublication>, Type.Static<typeof PublicationEvent>> = {
  name: "publication",
  apply(before, event, _version, at) {
    const was = before?.get(keyOf(event)) ?? NEVER_PUBLISHED;
    const change = event.type === "published" ? { last: { at, edition: event.edition } } : { folder: event.folder };
    return new Map(before).set(keyOf(event), { ...was, ...change });
  },
  lists: () => [],
  claims: () => [],
  capacity: 2,
  weight: () => 1,
};

export const storedPublication = async (source: Source, whose: Published): Promise<StoredPublication> =>
  (await source.get(publicationLog, 1))?.state.get(keyOf(whose)) ?? NEVER_PUBLISHED;
