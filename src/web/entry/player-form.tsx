import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game, Player, PlayerChange } from "../../protocol/index.ts";
import { MAX_BAKER_BOWLERS, MAX_HANDICAP } from "../../protocol/limits.ts";
import { Form } from "../ui/form.tsx";
import { NameField } from "./name-field.tsx";
import { Remember, TwiceWarning, whoIs } from "./names.tsx";
import { NumberField } from "./number-field.tsx";

interface Props {
  readonly game: Game;
  /** Without one, the form is for a new line. */
  readonly player?: Player;
  readonly submit: string;
  onSubmit(change: PlayerChange): Promise<void>;
}

/** Whose line it is: a bowler's, a guest's or a Baker team's. */
export function PlayerForm({ game, player, submit, onSubmit }: Props): JSX.Element {
  const [name, setName] = useState(player?.name ?? "");
  const [remember, setRemember] = useState(false);
  const [handicap, setHandicap] = useState(player?.handicap ?? null);
  const [team, setTeam] = useState(player?.team ?? game.teams[0]?.name ?? null);
  const isAllBaker = game.players.every(({ baker }) => baker);
  const [members, setMembers] = useState(player ? player.baker : isAllBaker ? [] : null);
  const others = game.players.filter(({ id }) => id !== player?.id);

  async function who(): Promise<PlayerChange> {
    if (members) return { name, baker: members.map((member) => member.trim()).filter(Boolean) };
    // A bowler who has been renamed since the game began is still that bowler.
    return player?.bowlerId && name === player.name ? {} : whoIs(name, remember);
  }

  return (
    <Form submit={submit} onSubmit={async () => onSubmit({ ...(await who()), handicap: handicap ?? 0, team })}>
      <div class="lineup-row">
        <NameField label={members ? "Team's name" : "Name"} value={name} first required onInput={setName} />
        <NumberField label="Handicap" value={handicap} min={-MAX_HANDICAP} max={MAX_HANDICAP} onInput={setHandicap} />
        {!members && <Remember name={name} value={remember} onChange={setRemember} />}
      </div>
      {members && <Members members={members} onChange={setMembers} />}
      {team !== null && (
        <label>
          Team
          <select value={team} onChange={(event) => setTeam(event.currentTarget.value)}>
            {game.teams.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      <TwiceWarning names={[...others.flatMap((other) => other.baker ?? other.name), ...(members ?? [name])]} />
    </Form>
  );
}

interface MembersProps {
  readonly members: readonly string[];
  onChange(members: string[]): void;
}

/** A Baker team in its order. An emptied field drops a member, and the spare one at the end adds one. */
function Members({ members, onChange }: MembersProps): JSX.Element {
  const hasSpare = members[members.length - 1] === "" || members.length === MAX_BAKER_BOWLERS;
  const fields = hasSpare ? members : [...members, ""];
  return (
    <div class="fields">
      {fields.map((member, index) => (
        <NameField
          key={index}
          label={`Member ${index + 1}`}
          value={member}
          required={index === 0 && !members.some((name) => name.trim())}
          onInput={(name) => onChange(fields.map((other, place) => (place === index ? name : other)))}
        />
      ))}
    </div>
  );
}
