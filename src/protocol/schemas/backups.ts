import Type from "typebox";
import { Exactly, List, Moment, OrNull } from "./common.ts";

const which = {
  place: Type.Enum(["first", "second"], { description: "Which of the two folders" }),
  name: Type.String({ maxLength: 255 }),
};

export const BackupName = Exactly(which, {
  title: "BackupName",
  description: "One of the listed backups",
  examples: [{ place: "first", name: "pinfall-daily-2026-03-04.db" }],
});
export type BackupName = Type.Static<typeof BackupName>;

const Backup = Type.Object({
  ...which,
  kind: Type.Enum(["daily", "saved", "uploaded", "replaced", "upgraded"], {
    description: "The last two are the house as it was before a restore, and before an upgrade",
  }),
  madeAt: Moment,
  bytes: Type.Integer(),
});
export type Backup = Type.Static<typeof Backup>;

export const Backups = Type.Object(
  {
    folder: Type.String(),
    secondFolder: OrNull(Type.Object({ path: Type.String(), isThere: Type.Boolean() })),
    disks: List(Type.String(), { description: "Other disks of the server's computer, such as a USB stick" }),
    backups: List(Backup),
  },
  { title: "Backups", description: "The backups in both folders, with the latest first" },
);
export type Backups = Type.Static<typeof Backups>;

export const SecondFolder = Exactly(
  {
    path: OrNull(Type.String({ maxLength: 1000, pattern: "^[^\\u0000]*$" }), {
      description: "On the server's computer",
    }),
  },
  { examples: [{ path: null }] },
);
export type SecondFolder = Type.Static<typeof SecondFolder>;

export const Holdings = Type.Object(
  {
    changedAt: OrNull(Moment, { description: "Of its last change" }),
    games: Type.Integer(),
    bowlers: Type.Integer(),
    leagues: Type.Integer(),
    tournaments: Type.Integer(),
  },
  { title: "Holdings", description: "What a backup holds, apart from its bin" },
);
export type Holdings = Type.Static<typeof Holdings>;

export const Restored = Type.Object(
  { holds: Holdings, replaced: BackupName },
  { title: "Restored", description: "What the house now holds, and the backup that keeps what it held before" },
);
export type Restored = Type.Static<typeof Restored>;
