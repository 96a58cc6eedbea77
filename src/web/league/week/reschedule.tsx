import type { JSX } from "preact";
import { exchanged } from "../../../league/schedule/schedule.ts";
import type { Client, LeagueWeek } from "../../../protocol/index.ts";
import { Select } from "../../ui/choices.tsx";
import { useDraft } from "../../ui/draft.ts";
import { Checkbox, DateField, NumberField } from "../../ui/fields.tsx";
import { FormDialog } from "../../ui/form.tsx";
import { teamWithId } from "../lookups.ts";
import type { DialogProps } from "../tab.ts";

export function Reschedule({ league, week, onClose }: DialogProps & { readonly week: LeagueWeek }): JSX.Element {
  const draft = useDraft({
    key: `schedule ${week.week}`,
    title: `The schedule of week ${week.week}`,
    stored: {
      date: week.date ?? "",
      pairings: week.pairings,
      byPosition: league.weeks[week.week - 1]?.pairings === null,
    },
    etag: week.etag,
  });
  const { date, pairings, byPosition } = draft.values;
  const setPairings = draft.field("pairings").onChange;
  const save = (api: Client): Promise<unknown> =>
    api.leagues.changeWeek(league.id, week.week, { date: date || null, pairings: byPosition ? null : pairings });
  /** The team that is picked changes places with the one that was there, so that none ever bowls twice. */
  const exchange = (one: number, other: number): void => setPairings(exchanged(pairings, one, other));

  return (
    <FormDialog title={`Week ${week.week}`} submit="Save" draft={draft} onSubmit={save} onClose={onClose}>
      <DateField label="Date" {...draft.field("date")} />
      {week.begun && <p class="muted">This week has scores. A match that has begun stands.</p>}
      <Checkbox label="Position round" {...draft.field("byPosition")} />
      {!byPosition &&
        pairings.map(({ lane, teams }, match) => (
          <div key={match} class="entry-options">
            <NumberField
              label="Odd lane"
              value={lane}
              min={1}
              required
              onChange={(lane) => setPairings(pairings.with(match, { lane: lane ?? 1, teams }))}
            />
            {teams.map((team, side) => (
              <Select
                key={side}
                label={side === 0 ? "Team" : "Against"}
                value={team}
                options={week.rosters.map(({ team: id }) => [id, teamWithId(league, id).name])}
                onChange={(chosen) => exchange(team, chosen)}
              />
            ))}
          </div>
        ))}
    </FormDialog>
  );
}
