import { useUsualRules } from "../app/session.ts";
import "./bowlers.css";
import type { JSX } from "preact";
import type { Rules } from "../../bowling/index.ts";
import type { Client } from "../../protocol/index.ts";
import { MAX_RESULTS_AT_ONCE } from "../../protocol/limits.ts";
import { RulesSelect } from "../app/rules-select.tsx";
import { dayBefore } from "../app/words.ts";
import { NameField } from "../entry/name-field.tsx";
import { useDraft } from "../ui/draft.ts";
import { DateField, TextField } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import { NearBowler } from "./near-bowler.tsx";

interface Row {
  readonly bowler: string;
  readonly scores: string;
}

interface Props {
  readonly bowler?: string;
  readonly rules?: Rules;
  onClose(): void;
}

function totalsIn({ bowler, scores }: Row): number[] {
  const words = scores.split(/[\s,;]+/).filter(Boolean);
  const wrong = words.find((word) => !/^\d{1,3}$/.test(word));
  if (wrong) throw new Error(`"${wrong}" is not a score. Type the games with spaces between them, as in 150 162 171.`);
  if (words.length > 0 && !bowler.trim()) throw new Error(`Say who bowled ${words.join(" ")}.`);
  return words.map(Number);
}

/** Takes a night's totals, a bowler a row. */
export function NightDialog({ bowler = "", rules: bowlersOwn, onClose }: Props): JSX.Element {
  const housesOwn = useUsualRules();
  const usual = bowlersOwn ?? housesOwn;
  const draft = useDraft({
    key: "night",
    title: "A night's scores",
    blank: { date: dayBefore(0), rules: usual, rows: [{ bowler, scores: "" }] },
  });
  const { date, rules, rows } = draft.values;
  const setRows = (rows: Row[]): void => draft.change({ rows });
  const change = (index: number, to: Partial<Row>): void =>
    setRows(rows.map((row, place) => (place === index ? { ...row, ...to } : row)));

  async function save(api: Client): Promise<void> {
    const results = rows.flatMap((row) => totalsIn(row).map((total) => ({ bowler: row.bowler, date, rules, total })));
    if (results.length === 0) throw new Error("Type at least one score.");
    if (results.length > MAX_RESULTS_AT_ONCE) throw new Error(`Add at most ${MAX_RESULTS_AT_ONCE} games at once.`);
    await api.results.add(results);
  }

  return (
    <FormDialog title="Type a night's scores" onClose={onClose} submit="Add the scores" draft={draft} onSubmit={save}>
      <div class="fields">
        <DateField label="Date" required {...draft.field("date")} />
        <RulesSelect {...draft.field("rules")} />
      </div>
      {rows.map((row, index) => (
        <div key={index} class="night">
          <NameField
            label="Bowler"
            value={row.bowler}
            first={!bowler && index === 0}
            onChange={(bowler) => change(index, { bowler })}
          />
          <TextField
            label="Games"
            placeholder="150 162 171"
            first={bowler !== ""}
            value={row.scores}
            onChange={(scores) => change(index, { scores })}
          />
        </div>
      ))}
      {rows.map((row, index) => (
        <NearBowler key={index} name={row.bowler} />
      ))}
      <button type="button" onClick={() => setRows([...rows, { bowler: "", scores: "" }])}>
        Another bowler
      </button>
    </FormDialog>
  );
}
