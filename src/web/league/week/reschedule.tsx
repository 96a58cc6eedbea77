import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { exchanged } from "../../../league/schedule.ts";
import type { League, LeagueWeek } from "../../../protocol/index.ts";
import { api } from "../../app/session.ts";
import { NumberField } from "../../entry/number-field.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Form } from "../../ui/form.tsx";
import { teamWithId } from "../lookups.ts";
import { unlessChanged } from "../tab.ts";

export function Reschedule({
  league,
  week,
  onClose,
}: {
  readonly league: League;
  readonly week: LeagueWeek;
  onClose(): void;
}): JSX.Element {
  const [seen] = useState(week);
  const [date, setDate] = useState(week.date);
  const [pairings, setPairings] = useState(week.pairings);
  const [byPosition, setByPosition] = useState(league.weeks[week.week - 1]?.pairings === null);

  async function save(): Promise<void> {
    const change = { date, pairings: byPosition ? null : pairings };
    await api().leagues.changeWeek(
      league.id,
      week.week,
      change,
      unlessChanged([seen.date, seen.pairings], [week.date, week.pairings], week.etag),
    );
    onClose();
  }
  /** The team that is picked changes places with the one that was there, so that none ever bowls twice. */
  const exchange = (one: number, other: number): void => setPairings(exchanged(pairings, one, other));

  return (
    <Dialog title={`Week ${week.week}`} onClose={onClose}>
      <Form submit="Save" onSubmit={save}>
        <label>
          Date
          <input type="date" value={date ?? ""} onInput={(event) => setDate(event.currentTarget.value || null)} />
        </label>
        {week.begun && <p class="muted">This week has scores. A match that has begun stands.</p>}
        <label>
          <input
            type="checkbox"
            checked={byPosition}
            onChange={(event) => setByPosition(event.currentTarget.checked)}
          />
          Position round
        </label>
        {!byPosition &&
          pairings.map(({ lane, teams }, match) => (
            <div key={match} class="entry-options">
              <NumberField
                label="Odd lane"
                value={lane}
                min={1}
                required
                onInput={(lane) => setPairings(pairings.with(match, { lane: lane ?? 1, teams }))}
              />
              {teams.map((team, side) => (
                <label key={side}>
                  {side === 0 ? "Team" : "Against"}
                  <select value={team} onChange={(event) => exchange(team, Number(event.currentTarget.value))}>
                    {week.rosters.map(({ team: id }) => (
                      <option key={id} value={id}>
                        {teamWithId(league, id).name}
                      </option>
                    ))}
                  </select>
                </label>
              ))}
            </div>
          ))}
      </Form>
    </Dialog>
  );
}
