import type { JSX } from "preact";
import type { NewLeague } from "../../../protocol/index.ts";
import { NameField } from "../../entry/name-field.tsx";
import { NumberField, TextField } from "../../ui/fields.tsx";

export interface Member {
  readonly name: string;
  readonly enteringAverage: number | null;
  /** The average was typed, and is not just the one that came with the name. */
  readonly isTyped?: true;
}

export interface TeamDraft {
  readonly name: string;
  readonly members: readonly Member[];
}

export const NOBODY: Member = { name: "", enteringAverage: null };

export const teamFrom = ({ name, members }: TeamDraft): NewLeague["teams"][number] => ({
  name,
  roster: members.map((member) => member.name.trim() || null),
});

/** A team's name and its lineup. An empty name is a vacancy. */
export function TeamFields({
  label,
  team,
  onChange,
}: {
  readonly label: string;
  readonly team: TeamDraft;
  onChange(team: TeamDraft): void;
}): JSX.Element {
  const change = (slot: number, change: Partial<Member>): void =>
    onChange({
      ...team,
      members: team.members.map((member, index) => (index === slot ? { ...member, ...change } : member)),
    });
  return (
    <fieldset class="stack" aria-label={label}>
      <TextField label={label} required value={team.name} onChange={(text) => onChange({ ...team, name: text })} />
      {team.members.map(({ name, enteringAverage }, slot) => (
        <div key={slot} class="lineup-row">
          <NameField
            label={`Bowler ${slot + 1}`}
            value={name}
            placeholder="Vacant"
            onChange={(name) => change(slot, { name })}
          />
          <NumberField
            label="Average"
            value={enteringAverage}
            max={450}
            onChange={(enteringAverage) => change(slot, { enteringAverage })}
          />
        </div>
      ))}
    </fieldset>
  );
}
