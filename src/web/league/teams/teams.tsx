import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { League } from "../../../protocol/index.ts";
import { BowlerLink } from "../../app/bowler-link.tsx";
import { counted, joined } from "../../app/words.ts";
import { teamWithId } from "../lookups.ts";
import type { TabProps } from "../tab.ts";
import { AddTeam, DropTeam, draftOf, EditTeam, EnterAverage, SizeLineup } from "./team-dialogs.tsx";
import type { Member } from "./team-fields.tsx";

/** The dialog that is open. */
type Open =
  | { readonly dialog: "edit" | "drop" | "return"; readonly team: number }
  | { readonly dialog: "add" | "lineup" | "average" };

const listed = (league: League, { name, enteringAverage }: Member, isReserve = false): JSX.Element => (
  <li>
    <span class="name">
      <BowlerLink id={league.bowlers.find((bowler) => bowler.name === name)?.id} name={name || "Vacant"} />
      {isReserve && <span class="muted"> · reserve</span>}
    </span>{" "}
    <b>{enteringAverage}</b>
  </li>
);

export function Teams({ league }: TabProps): JSX.Element {
  const [open, setOpen] = useState<Open>();
  const onClose = (): void => setOpen(undefined);
  const current = league.teams.filter(({ droppedFrom }) => !droppedFrom);
  const substitutes = league.bowlers.filter(({ name }) => !current.some(({ roster }) => roster.includes(name)));
  const props = { league, onClose };
  return (
    <>
      <div class="card actions">
        <button type="button" onClick={() => setOpen({ dialog: "add" })}>
          Add a team
        </button>
        <button type="button" onClick={() => setOpen({ dialog: "lineup" })}>
          {counted(league.lineupSize, "bowler")} in a lineup
        </button>
      </div>
      <div class="teams small">
        {league.teams.map(({ id }) => (
          <TeamCard key={id} league={league} team={id} onOpen={setOpen} />
        ))}
        <section class="card stack">
          <h2>Substitutes</h2>
          <ul class="pairs">{substitutes.map((member) => listed(league, member))}</ul>
          <button type="button" onClick={() => setOpen({ dialog: "average" })}>
            Set an entering average
          </button>
        </section>
      </div>
      {open?.dialog === "edit" && <EditTeam {...props} team={open.team} />}
      {open?.dialog === "drop" && <DropTeam {...props} team={open.team} />}
      {open?.dialog === "return" && <AddTeam {...props} team={open.team} />}
      {open?.dialog === "add" && <AddTeam {...props} />}
      {open?.dialog === "lineup" && <SizeLineup {...props} />}
      {open?.dialog === "average" && <EnterAverage {...props} />}
    </>
  );
}

interface CardProps {
  readonly league: League;
  readonly team: number;
  onOpen(open: Open): void;
}

function TeamCard({ league, team, onOpen }: CardProps): JSX.Element {
  const { name, members } = draftOf(league, team);
  const { firstWeek, droppedFrom } = teamWithId(league, team);
  const weeks = joined(
    !!firstWeek && firstWeek > 1 && `Joined in week ${firstWeek}`,
    !!droppedFrom && `Dropped from week ${droppedFrom}`,
  );
  const opener = (dialog: "edit" | "drop" | "return", verb: string, text: string): JSX.Element => (
    <button
      type="button"
      class={dialog === "drop" ? "quiet" : undefined}
      aria-label={`${verb} ${name}`}
      onClick={() => onOpen({ dialog, team })}
    >
      {text}
    </button>
  );
  return (
    <section class="card stack">
      <h2>{name}</h2>
      {weeks && <p class="muted">{weeks}</p>}
      <ul class="pairs">{members.map((member, slot) => listed(league, member, slot >= league.lineupSize))}</ul>
      <div class="actions">
        {droppedFrom
          ? opener("return", "Bring back", "Bring back")
          : [opener("edit", "Edit", "Edit the roster"), opener("drop", "Drop", "Drop")]}
      </div>
    </section>
  );
}
