import type { JSX } from "preact";
import { MAX_SLOTS } from "../../../league/league.ts";
import { nameKey } from "../../../league/near-names.ts";
import type { League } from "../../../protocol/index.ts";
import { NameField } from "../../entry/name-field.tsx";
import { NumberField, TextField } from "../../ui/fields.tsx";
import { NearName } from "./near-name.tsx";
import { type Member, NOBODY, type TeamDraft } from "./team-fields.tsx";

const knownAs = ({ bowlers }: League, name: string): Member | undefined =>
  bowlers.find((bowler) => nameKey(bowler.name) === nameKey(name));

export const memberNamed = (league: League, name: string | null): Member => ({
  name: name ?? "",
  enteringAverage: (name ? knownAs(league, name) : undefined)?.enteringAverage ?? null,
});

export const isKnown = (league: League, { name }: Member): boolean => knownAs(league, name) !== undefined;

export const hasNewAverage = (league: League, { name, enteringAverage, isTyped }: Member): boolean =>
  isTyped === true && enteringAverage !== memberNamed(league, name).enteringAverage;

/** A name brings the average that the league has for it. One that was typed stays only beside a bowler who has none. */
function renamed(league: League, member: Member, name: string): Member {
  const named = memberNamed(league, name);
  const keepsTyped =
    named.enteringAverage === null && hasNewAverage(league, member) && !(member.name && isKnown(league, member));
  return keepsTyped ? { ...member, name } : named;
}

/** An empty name is a vacancy in the lineup, and nobody among the reserves. */
export function rosterFrom({ members }: TeamDraft, lineupSize: number): (string | null)[] {
  return members.map(({ name }) => name.trim() || null).filter((name, slot) => name !== null || slot < lineupSize);
}

interface MemberProps {
  readonly league: League;
  readonly label: string;
  readonly member: Member;
  readonly required?: boolean;
  onChange(member: Member): void;
  readonly children?: JSX.Element;
}

export function MemberFields({
  league,
  label,
  member,
  required = false,
  onChange,
  children,
}: MemberProps): JSX.Element {
  const rename = (name: string): void => onChange(renamed(league, member, name));
  return (
    <>
      <div class="lineup-row">
        <NameField
          label={label}
          value={member.name}
          required={required}
          first={required}
          placeholder={required ? "" : "Vacant"}
          onChange={rename}
        />
        <NumberField
          label="Average"
          value={member.enteringAverage}
          max={450}
          onChange={(enteringAverage) => onChange({ ...member, enteringAverage, isTyped: true })}
        />
        {children}
      </div>
      <NearName league={league} name={member.name} onPick={(name) => onChange(memberNamed(league, name))} />
    </>
  );
}

interface Props {
  readonly league: League;
  readonly team: TeamDraft;
  readonly lineupSize: number;
  onChange(team: TeamDraft): void;
}

/** A team of a league that exists: its name, its lineup in order, and its reserves. */
export function RosterFields({ league, team, lineupSize, onChange }: Props): JSX.Element {
  const { name, members } = team;
  const setMembers = (changed: readonly Member[]): void => onChange({ name, members: changed });
  const labelOf = (slot: number): string =>
    slot < lineupSize ? `Bowler ${slot + 1}` : `Reserve ${slot + 1 - lineupSize}`;
  return (
    <>
      <TextField label="Team name" required value={name} onChange={(text) => onChange({ name: text, members })} />
      {members.map((member, slot) => (
        <MemberFields
          key={slot}
          league={league}
          label={labelOf(slot)}
          member={member}
          onChange={(changed) => setMembers(members.with(slot, changed))}
        >
          <button
            type="button"
            class="quiet"
            aria-label={`Move up from place ${slot + 1}`}
            disabled={slot === 0}
            onClick={() => setMembers(members.toSpliced(slot, 1).toSpliced(slot - 1, 0, member))}
          >
            ↑
          </button>
        </MemberFields>
      ))}
      {members.length < MAX_SLOTS && (
        <button type="button" onClick={() => setMembers([...members, NOBODY])}>
          {members.length < lineupSize ? "Add a bowler" : "Add a reserve"}
        </button>
      )}
    </>
  );
}
