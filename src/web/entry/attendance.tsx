import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Attendance, Game, Player } from "../../protocol/index.ts";
import { Form } from "../app/dialog.tsx";
import { api } from "../app/session.ts";
import { NameField } from "./name-field.tsx";
import { NumberField } from "./number-field.tsx";

const CHOICES = {
  present: "Here",
  absent: "Absent",
  substitute: "A substitute bowls",
  late: "Late, and has missed frames",
  injured: "Cannot finish this game",
  vacant: "Vacant",
};

/** Says who bowls a slot of a league game. */
export function AttendanceForm({
  game,
  player,
  onDone,
}: {
  readonly game: Game;
  readonly player: Player;
  onDone(game: Game): void;
}): JSX.Element {
  const [choice, setChoice] = useState<keyof typeof CHOICES>(player.blind ? "present" : "absent");
  const [substitute, setSubstitute] = useState<NonNullable<Attendance["substitute"]>>({
    name: "",
    enteringAverage: null,
  });
  const [missedFrames, setMissedFrames] = useState(1);
  const attendance: Attendance =
    choice === "substitute" ? { status: "present", substitute } : { status: choice, missedFrames };
  return (
    <Form submit="Save" onSubmit={() => api().games.markAttendance(game.id, player.id, attendance).then(onDone)}>
      <label>
        Tonight
        <select
          value={choice}
          data-first
          onChange={(event) => setChoice(event.currentTarget.value as keyof typeof CHOICES)}
        >
          {Object.entries(CHOICES).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {choice === "substitute" && (
        <div class="lineup-row">
          <NameField
            label="Substitute"
            value={substitute.name}
            required
            onInput={(name) => setSubstitute({ ...substitute, name })}
          />
          <NumberField
            label="Average, if new"
            value={substitute.enteringAverage}
            max={450}
            onInput={(enteringAverage) => setSubstitute({ ...substitute, enteringAverage })}
          />
        </div>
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
