import type { JSX } from "preact";
import { MAX_VISIT_MINUTES } from "../../protocol/limits.ts";
import { NumberField, TextField } from "../ui/fields.tsx";

export interface LaneTime {
  readonly time: string | null;
  readonly minutes: number | null;
}

/** When a league or a squad has its lanes. */
export function LaneTimeFields({
  time,
  minutes,
  onChange,
}: LaneTime & { onChange(change: Partial<LaneTime>): void }): JSX.Element {
  return (
    <>
      <TextField
        label="Starts at"
        type="time"
        value={time ?? ""}
        onChange={(time) => onChange({ time: time || null })}
      />
      <NumberField
        label="Minutes on the lanes"
        min={1}
        max={MAX_VISIT_MINUTES}
        placeholder="All day"
        value={minutes}
        onChange={(minutes) => onChange({ minutes })}
      />
    </>
  );
}
