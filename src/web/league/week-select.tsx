import type { JSX } from "preact";
import type { League } from "../../protocol/index.ts";
import { dayName, joined } from "../app/words.ts";

interface Props {
  readonly label: string;
  readonly league: League;
  /** Undefined is after the last week. */
  readonly value: number | undefined;
  onChange(week: number | undefined): void;
}

export function WeekSelect({ label, league, value, onChange }: Props): JSX.Element {
  return (
    <label>
      {label}
      <select value={value ?? ""} onChange={(event) => onChange(Number(event.currentTarget.value) || undefined)}>
        {league.weeks.map(({ id, week, date, begun }) => (
          <option key={id} value={week}>
            {joined(`Week ${week}`, date && dayName(date), begun && "begun")}
          </option>
        ))}
        {value === undefined && <option value="">After the last week</option>}
      </select>
    </label>
  );
}
