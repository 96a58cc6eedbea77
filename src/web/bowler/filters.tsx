import type { JSX } from "preact";
import { RULES } from "../../bowling/index.ts";
import type { BowlerSummary, RecordQuery } from "../../protocol/schemas/records.ts";
import { RulesSelect } from "../app/rules-select.tsx";
import { dayBefore } from "../app/words.ts";
import { goTo, useAddress } from "../ui/address.ts";
import { optionsOf, Select } from "../ui/choices.tsx";
import { DateField } from "../ui/fields.tsx";

const PERIODS = {
  "": "All time",
  "30-days": "Last 30 days",
  "90-days": "Last 90 days",
  "this-year": "This year",
  "last-year": "Last year",
  dates: "Choose dates",
};

function daysOf(period: string): Pick<RecordQuery, "from" | "to"> {
  const year = new Date().getFullYear() - (period === "last-year" ? 1 : 0);
  if (period === "this-year" || period === "last-year") return { from: `${year}-01-01`, to: `${year}-12-31` };
  if (period === "30-days") return { from: dayBefore(29) };
  return period === "90-days" ? { from: dayBefore(89) } : {};
}

/** Which of a bowler's games the address asks for. */
export function useRecordQuery(): RecordQuery {
  const [period] = useAddress("period");
  const [from] = useAddress("from");
  const [to] = useAddress("to");
  const [competition] = useAddress("in");
  const [rules] = useAddress("rules");
  const days = period === "dates" ? { from: from || undefined, to: to || undefined } : daysOf(period);
  return { ...days, competition: competition || undefined, rules: RULES.find((name) => name === rules) };
}

interface Props {
  readonly summary: BowlerSummary;
  readonly query: RecordQuery;
}

export function Filters({ summary: { competitions, rules, rulesPlayed }, query }: Props): JSX.Element {
  const [period] = useAddress("period");
  const day = (label: string, end: "from" | "to"): JSX.Element => (
    <DateField
      label={label}
      max="9999-12-31"
      value={query[end] ?? ""}
      onChange={(day) => goTo({ [end]: day }, "replace")}
    />
  );
  const owners = competitions.map(({ kind, id, name }) => [`${kind}:${id}`, name] as const);
  return (
    <div class="fields filters">
      <Select label="Period" value={period} options={optionsOf(PERIODS)} onChange={(period) => goTo({ period })} />
      {period === "dates" && [day("From", "from"), day("To", "to")]}
      {(competitions.length > 0 || query.competition) && (
        <Select
          label="Bowled in"
          value={query.competition}
          options={[[undefined, "Anything"], ["none", "Open play"], ...owners]}
          onChange={(owner) => goTo({ in: owner })}
        />
      )}
      {rulesPlayed.length > 1 && (
        <RulesSelect value={rules} among={rulesPlayed} onChange={(rules) => goTo({ rules })} />
      )}
    </div>
  );
}
