import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_POINTS } from "../../league/checks.ts";
import { inHalves } from "../../league/score-text.ts";
import { api } from "../app/session.ts";
import { Form } from "../ui/form.tsx";
import { useMutation } from "../ui/mutation.ts";
import { Refusal } from "../ui/notice.tsx";
import { teamWithId } from "./lookups.ts";
import type { TabProps } from "./tab.ts";
import { WeekSelect } from "./week-select.tsx";

/** What makes the standings differ from the matches' own points. */
export function Points(props: TabProps): JSX.Element {
  return (
    <div class="teams">
      <Adjustments {...props} />
      <Playoffs {...props} />
    </div>
  );
}

const signed = (points: number): string => `${points > 0 ? "+" : ""}${inHalves(points)}`;

function Adjustments({ league, onChange }: TabProps): JSX.Element {
  const latest = league.weeks.findLast(({ begun }) => begun)?.week ?? 1;
  const blank = { team: league.teamIds[0] as number, points: "", lost: "", note: "" };
  const [week, setWeek] = useState(latest);
  const [draft, setDraft] = useState(blank);
  const removal = useMutation();
  const made = league.weeks.flatMap(({ week, adjustments }) =>
    adjustments.map((adjustment) => ({ week, ...adjustment })),
  );
  const replaces = made.some((other) => other.week === week && other.team === draft.team);

  async function save(): Promise<void> {
    const [points, lost] = [Number(draft.points), Number(draft.lost)];
    if (points === 0 && lost === 0) throw new Error("Give the points to add, or with a minus those to take away.");
    await api().leagues.adjustPoints(league.id, week, draft.team, { points, lost, note: draft.note });
    setDraft(blank);
    onChange();
  }
  const remove = ({ week, team, note }: (typeof made)[number]): void =>
    removal.run(() => api().leagues.adjustPoints(league.id, week, team, { points: 0, note }).then(onChange));
  const pointsField = (label: string, name: "points" | "lost"): JSX.Element => (
    <label>
      {label}
      <input
        type="number"
        step={0.5}
        min={-MAX_POINTS}
        max={MAX_POINTS}
        placeholder="0"
        value={draft[name]}
        onInput={(event) => setDraft({ ...draft, [name]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <section class="card stack">
      <h2>Adjust points</h2>
      {made.map((adjustment) => (
        <div key={`${adjustment.week} ${adjustment.team}`} class="lineup-row">
          <span class="adjustment">
            Week {adjustment.week}, <b>{teamWithId(league, adjustment.team).name}</b>: {signed(adjustment.points)} won
            {adjustment.lost ? `, ${signed(adjustment.lost)} lost` : ""}. {adjustment.note}
          </span>
          <button type="button" class="quiet" onClick={() => remove(adjustment)}>
            Remove
          </button>
        </div>
      ))}
      <Refusal error={removal.error} />
      <Form submit={replaces ? "Replace that week's adjustment" : "Adjust the points"} onSubmit={save}>
        <label>
          Team
          <select
            value={draft.team}
            onChange={(event) => setDraft({ ...draft, team: Number(event.currentTarget.value) })}
          >
            {league.teamIds.map((id) => (
              <option key={id} value={id}>
                {teamWithId(league, id).name}
              </option>
            ))}
          </select>
        </label>
        <WeekSelect label="In" league={league} value={week} onChange={(chosen) => setWeek(chosen ?? week)} />
        <div class="fields">
          {pointsField("Add to won", "points")}
          {pointsField("Add to lost", "lost")}
        </div>
        <label>
          Note for the sheet
          <input
            required
            value={draft.note}
            onInput={(event) => setDraft({ ...draft, note: event.currentTarget.value })}
          />
        </label>
      </Form>
    </section>
  );
}

function Playoffs({ league, onChange }: TabProps): JSX.Element {
  const [week, setWeek] = useState(league.weeks.length);
  const playoffs = league.weeks.filter(({ playoff }) => playoff).map((night) => night.week);
  const isPlayoff = playoffs.includes(week);
  return (
    <section class="card stack">
      <h2>Playoffs and roll-offs</h2>
      <p class="muted">
        Such a week gives no season points, and its games count for averages. Choose the teams that bowl in it with
        Reschedule, under Weeks.
      </p>
      {playoffs.length > 0 && <p>Playoff weeks: {playoffs.join(", ")}</p>}
      <Form
        submit={isPlayoff ? "Make it an ordinary week" : "Make it a playoff"}
        onSubmit={() => api().leagues.changeWeek(league.id, week, { playoff: !isPlayoff }).then(onChange)}
      >
        <WeekSelect label="Which week" league={league} value={week} onChange={(chosen) => setWeek(chosen ?? week)} />
      </Form>
    </section>
  );
}
