import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game, Player } from "../../protocol/index.ts";
import { api, useHouse } from "../app/session.ts";
import { hasBowled } from "../sheet/games.ts";
import { Form } from "../ui/form.tsx";
import { NameField } from "./name-field.tsx";
import { bowlerNamed } from "./names.tsx";
import { NumberField } from "./number-field.tsx";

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
  const choices = game.tournament ? choicesInTournament(player) : choicesFor(player);
  const [choice, setChoice] = useState(choices[0]);
  const [name, setName] = useState("");
  const [enteringAverage, setEnteringAverage] = useState<number | null>(null);
  const [missedFrames, setMissedFrames] = useState(1);
  const mayRegister = useHouse().value?.role === "desk";

  async function save(): Promise<Game> {
    const { games } = api();
    if (choice === "left") return games.leave(game.id, player.id);
    if (choice === "reassigned")
      return games.changePlayer(game.id, player.id, { bowlerId: await idOfBowler(name, mayRegister) });
    if (choice !== "substitute" && choice !== "average")
      return games.markAttendance(game.id, player.id, { status: choice, missedFrames });
    const substitute = { name: choice === "average" ? player.name : name, enteringAverage };
    return games.markAttendance(game.id, player.id, { status: "present", substitute });
  }

  const averageField = (label: string, required: boolean): JSX.Element => (
    <NumberField label={label} value={enteringAverage} max={450} required={required} onInput={setEnteringAverage} />
  );
  return (
    <Form submit="Save" onSubmit={() => save().then(onDone)}>
      <label>
        Tonight
        <select value={choice} data-first onChange={(event) => setChoice(event.currentTarget.value as Choice)}>
          {choices.map((value) => (
            <option key={value} value={value}>
              {LABELS[value]}
            </option>
          ))}
        </select>
      </label>
      {choice === "substitute" && (
        <div class="lineup-row">
          <NameField label="Substitute" value={name} required onInput={setName} />
          {averageField("Average, if new", false)}
        </div>
      )}
      {choice === "average" && averageField(`${player.name}'s entering average`, true)}
      {choice === "injured" && game.match && (
        <p class="muted">The league gives a score for the frames left. A substitute can come in for the next game.</p>
      )}
      {choice === "reassigned" && (
        <>
          <NameField label="Bowled by" value={name} required onInput={setName} />
          <p class="muted">Every ball of this line goes into that bowler's average, and none into {player.name}'s.</p>
        </>
      )}
      {choice === "late" && (
        <NumberField
          label="Frames missed"
          value={missedFrames}
          min={1}
          max={9}
          required
          onInput={(frames) => setMissedFrames(frames ?? 1)}
        />
      )}
    </Form>
  );
}

async function idOfBowler(name: string, mayRegister: boolean): Promise<number> {
  const known = await bowlerNamed(name);
  if (known) return known.id;
  if (!mayRegister) throw new Error(`The house knows no bowler named ${name.trim()}. The desk can add one here.`);
  return (await api().bowlers.register(name)).id;
}
