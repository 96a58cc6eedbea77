import type { JSX } from "preact";
import type { Client, Game, Player, PlayerChange } from "../../protocol/index.ts";
import { MAX_BAKER_BOWLERS, MAX_HANDICAP } from "../../protocol/limits.ts";
import { Select } from "../ui/choices.tsx";
import { useDraft } from "../ui/draft.ts";
import { NumberField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { NameField } from "./name-field.tsx";
import { Remember, TwiceWarning, whoIs } from "./names.tsx";

interface Props {
  readonly game: Game;
  /** Without one, the form is for a new line. */
  readonly player?: Player;
  readonly submit: string;
  onSubmit(api: Client, change: PlayerChange): Promise<void>;
}

/** Whose line it is: a bowler's, a guest's or a Baker team's. */
export function PlayerForm({ game, player, submit, onSubmit }: Props): JSX.Element {
  const isAllBaker = game.players.every(({ baker }) => baker);
  const values = {
    name: player?.name ?? "",
    remember: false,
    handicap: player?.handicap ?? null,
    team: player ? player.team : (game.teams[0]?.name ?? null),
    members: player ? player.baker : isAllBaker ? [] : null,
  };
  const draft = useDraft({
    key: `game ${game.id} player ${player?.id}`,
    title: player?.name ?? "A new bowler",
    ...(player ? { stored: values, etag: undefined } : { blank: values }),
  });
  const { name, remember, handicap, team, members } = draft.values;
  const teams = game.teams.map(({ name }): [string | null, string] => [name, name]);
  const others = game.players.filter(({ id }) => id !== player?.id);

  async function who(): Promise<PlayerChange> {
    if (members) return { name, baker: members.map((member) => member.trim()).filter(Boolean) };
    // A bowler who has been renamed since the game began is still that bowler.
    return player?.bowlerId && name === player.name ? {} : whoIs(name, remember);
  }

  return (
    <Form
      submit={submit}
      draft={draft}
      onSubmit={async (api) => onSubmit(api, { ...(await who()), handicap: handicap ?? 0, team })}
    >
      <div class="lineup-row">
        <NameField label={members ? "Team's name" : "Name"} first required {...draft.field("name")} />
        <NumberField label="Handicap" min={-MAX_HANDICAP} max={MAX_HANDICAP} {...draft.field("handicap")} />
        {!members && <Remember name={name} {...draft.field("remember")} />}
      </div>
      {members && <Members members={members} onChange={(members) => draft.change({ members })} />}
      {teams.length > 0 && <Select label="Team" options={[...teams, [null, "No team"]]} {...draft.field("team")} />}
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
          onChange={(name) => onChange(fields.map((other, place) => (place === index ? name : other)))}
        />
      ))}
    </div>
  );
}
