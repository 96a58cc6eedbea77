import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BowlerSummary, RecordQuery } from "../../protocol/schemas/records.ts";
import { RulesSelect } from "../app/rules-select.tsx";

const MINUTE_MS = 60_000;

/** By this device's calendar. */
export function dayBefore(days: number): string {
  const now = new Date();
  return new Date(now.getTime() - (now.getTimezoneOffset() + days * 24 * 60) * MINUTE_MS).toISOString().slice(0, 10);
}

const CHOSEN = "Choose dates";

function periods(): Record<string, Pick<RecordQuery, "from" | "to">> {
  const year = new Date().getFullYear();
  return {
    "All time": {},
    "Last 30 days": { from: dayBefore(29) },
    "Last 90 days": { from: dayBefore(89) },
    "This year": { from: `${year}-01-01`, to: `${year}-12-31` },
    "Last year": { from: `${year - 1}-01-01`, to: `${year - 1}-12-31` },
    [CHOSEN]: {},
  };
}

interface Props {
  readonly summary: BowlerSummary;
  readonly query: RecordQuery;
  onChange(query: RecordQuery): void;
}

export function Filters({ summary: { competitions, rules, rulesPlayed }, query, onChange }: Props): JSX.Element {
  const [period, setPeriod] = useState("All time");
  function choosePeriod(name: string): void {
    setPeriod(name);
    onChange({ ...query, from: undefined, to: undefined, ...periods()[name] });
  }
  const day = (label: string, end: "from" | "to"): JSX.Element => (
    <label>
      {label}
      <input
        type="date"
        max="9999-12-31"
        onChange={(event) => onChange({ ...query, [end]: event.currentTarget.value || undefined })}
      />
    </label>
  );
  return (
    <div class="fields filters">
      <label>
        Period
        <select value={period} onChange={(event) => choosePeriod(event.currentTarget.value)}>
          {Object.keys(periods()).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      {period === CHOSEN && [day("From", "from"), day("To", "to")]}
      {(competitions.length > 0 || query.competition) && (
        <label>
          Bowled in
          <select
            value={query.competition ?? ""}
            onChange={(event) => onChange({ ...query, competition: event.currentTarget.value || undefined })}
          >
            <option value="">Anything</option>
            <option value="none">Open play</option>
            {competitions.map(({ kind, id, name }) => (
              <option key={`${kind}:${id}`} value={`${kind}:${id}`}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {rulesPlayed.length > 1 && (
        <RulesSelect value={rules} among={rulesPlayed} onChange={(rules) => onChange({ ...query, rules })} />
      )}
    </div>
  );
}
