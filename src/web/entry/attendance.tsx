import type { JSX } from "preact";
import type { Client, Game, Player } from "../../protocol/index.ts";
import { worksCounter } from "../../protocol/roles.ts";
import { useHouse } from "../app/session.ts";
import { hasBowled, takesSubstitutes } from "../sheet/games.ts";
import { Select } from "../ui/choices.tsx";
import { useDraft } from "../ui/draft.ts";
import { NumberField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { NameField } from "./name-field.tsx";
import { bowlerNamed } from "./names.tsx";

const LABELS = {
  present: "Here",
  absent: "Absent",
  substitute: "A substitute bowls",
  late: "Late, and has missed frames",
  injured: "Cannot finish this game",
  left: "Has left, and misses the next game",
  vacant: "Vacant",
  reassigned: "These balls were somebody else's",
  average: "Correct a substitute's average",
};
type Choice = keyof typeof LABELS;

/** The likeliest comes first. Once a line has balls, nobody can be absent from it or take it over halfway. */
function choicesFor(player: Player): [Choice, ...Choice[]] {
  if (!hasBowled(player)) {
    return player.blind
      ? ["present", "absent", "substitute", "late", "vacant"]
      : ["absent", "substitute", "late", "vacant", "average"];
  }
  if (player.blind?.kind === "injured") return ["present", "reassigned"];
  if (player.left) return ["present", "reassigned"];
  return player.complete ? ["reassigned", "average", "left"] : ["injured", "reassigned", "average"];
}

/** Who bowls in a tournament is for its director to say. */
function choicesInTournament(player: Player): [Choice, ...Choice[]] {
  if (!hasBowled(player)) return player.blind ? ["present", "absent", "late"] : ["absent", "late"];
  return player.complete ? ["present"] : ["injured"];
}

interface Props {
  readonly game: Game;
  readonly player: Player;
  onDone(game: Game): void;
}

/** Says who bowls a slot of a competition's game. */
export function AttendanceForm({ game, player, onDone }: Props): JSX.Element {
  const choices = takesSubstitutes(game) ? choicesFor(player) : choicesInTournament(player);
  const draft = useDraft({
    // A choice that was typed is not offered again once the line has moved on.
    key: `game ${game.id} attendance ${player.id} ${choices}`,
    title: player.name,
    blank: { choice: choices[0], name: "", enteringAverage: null as number | null, frames: 1 as number | null },
  });
  const { choice, name, enteringAverage, frames } = draft.values;
  const mayRegister = worksCounter(useHouse().value);

  async function save(api: Client): Promise<Game> {
    const { games } = api;
    if (choice === "left") return games.leave(game.id, player.id);
    if (choice === "reassigned")
      return games.changePlayer(game.id, player.id, { bowlerId: await idOfBowler(api, name, mayRegister) });
    if (choice !== "substitute" && choice !== "average")
      return games.markAttendance(game.id, player.id, { status: choice, missedFrames: frames ?? 1 });
    const substitute = { name: choice === "average" ? player.name : name, enteringAverage };
    return games.markAttendance(game.id, player.id, { status: "present", substitute });
  }

  const averageField = (label: string, required: boolean): JSX.Element => (
    <NumberField label={label} max={450} required={required} {...draft.field("enteringAverage")} />
  );
  return (
    <Form submit="Save" draft={draft} onSubmit={(api) => save(api).then(onDone)}>
      <Select label="Tonight" first options={choices.map((own) => [own, LABELS[own]])} {...draft.field("choice")} />
      {choice === "substitute" && (
        <div class="lineup-row">
          <NameField label="Substitute" required {...draft.field("name")} />
          {averageField("Average, if new", false)}
        </div>
      )}
      {choice === "average" && averageField(`${player.name}'s entering average`, true)}
      {choice === "injured" && takesSubstitutes(game) && (
        <p class="muted">The league gives a score for the frames left. A substitute can come in for the next game.</p>
      )}
      {choice === "reassigned" && (
        <>
          <NameField label="Bowled by" required {...draft.field("name")} />
          <p class="muted">Every ball of this line goes into that bowler's average, and none into {player.name}'s.</p>
        </>
      )}
      {choice === "late" && <NumberField label="Frames missed" min={1} max={9} required {...draft.field("frames")} />}
    </Form>
  );
}

async function idOfBowler(api: Client, name: string, mayRegister: boolean): Promise<number> {
  const known = await bowlerNamed(name);
  if (known) return known.id;
  if (!mayRegister) throw new Error(`The house knows no bowler named ${name.trim()}. The desk can add one here.`);
  return (await api.bowlers.register({ name })).id;
}
