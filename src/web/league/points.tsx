import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_POINTS } from "../../league/checks.ts";
import { inHalves } from "../../league/score-text.ts";
import type { Client } from "../../protocol/index.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { Select } from "../ui/choices.tsx";
import { useDraft } from "../ui/draft.ts";
import { TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import type { Work } from "../ui/mutation.ts";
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

function Adjustments({ league }: TabProps): JSX.Element {
  const latest = league.weeks.findLast(({ begun }) => begun)?.week ?? 1;
  const blank = { week: latest, team: league.teams[0]?.id as number, points: "", lost: "", note: "" };
  const draft = useDraft({ key: "adjustment", title: "An adjustment of points", blank });
  const { week, team, note } = draft.values;
  const made = league.weeks.flatMap(({ week, adjustments }) =>
    adjustments.map((adjustment) => ({ week, ...adjustment })),
  );
  const replaces = made.some((other) => other.week === week && other.team === team);

  async function save(api: Client): Promise<void> {
    const [points, lost] = [Number(draft.values.points), Number(draft.values.lost)];
    if (points === 0 && lost === 0) throw new Error("Give the points to add, or with a minus those to take away.");
    await api.leagues.adjustPoints(league.id, week, team, { points, lost, note }, { ifMatch: league.etag });
  }
  const remove =
    ({ week, team, note }: (typeof made)[number]): Work =>
    (api) =>
      api.leagues.adjustPoints(league.id, week, team, { points: 0, note }, { ifMatch: league.etag });
  const pointsField = (label: string, name: "points" | "lost"): JSX.Element => (
    <TextField
      type="number"
      label={label}
      step={0.5}
      min={-MAX_POINTS}
      max={MAX_POINTS}
      placeholder="0"
      {...draft.field(name)}
    />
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
          <ActionButton label="Remove" onPress={remove(adjustment)} />
        </div>
      ))}

      <Form submit={replaces ? "Replace that week's adjustment" : "Adjust the points"} draft={draft} onSubmit={save}>
        <Select label="Team" options={league.teams.map(({ id, name }) => [id, name])} {...draft.field("team")} />
        <WeekSelect label="In" league={league} {...draft.field("week")} />
        <div class="fields">
          {pointsField("Add to won", "points")}
          {pointsField("Add to lost", "lost")}
        </div>
        <TextField label="Note for the sheet" required {...draft.field("note")} />
      </Form>
    </section>
  );
}

function Playoffs({ league }: TabProps): JSX.Element {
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
        onSubmit={(api) => api.leagues.changeWeek(league.id, week, { playoff: !isPlayoff })}
      >
        <WeekSelect label="Which week" league={league} value={week} onChange={setWeek} />
      </Form>
    </section>
  );
}
