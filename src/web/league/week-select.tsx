import type { JSX } from "preact";
import type { League } from "../../protocol/index.ts";
import { dayName, joined } from "../app/words.ts";
import { Select } from "../ui/choices.tsx";

interface Props {
  readonly label: string;
  readonly league: League;
  /** Undefined is after the last week. */
  readonly value: number | undefined;
  onChange(week: number): void;
}

export function WeekSelect({ label, league, value, onChange }: Props): JSX.Element {
  const weeks = league.weeks.map(
    ({ week, date, begun }) => [week, joined(`Week ${week}`, date && dayName(date), begun && "begun")] as const,
  );
  const options = value === undefined ? [...weeks, [undefined, "After the last week"] as const] : weeks;
  const choose = (week: number | undefined): void => void (week && onChange(week));
  return <Select label={label} value={value} options={options} onChange={choose} />;
}
