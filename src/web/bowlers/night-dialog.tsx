import "./bowlers.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../../bowling/index.ts";
import type { Client } from "../../protocol/index.ts";
import { MAX_RESULTS_AT_ONCE } from "../../protocol/limits.ts";
import { RulesSelect } from "../app/rules-select.tsx";
import { dayBefore } from "../bowler/filters.tsx";
import { reread } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";
import { NameField } from "../entry/name-field.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form } from "../ui/form.tsx";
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
export function NightDialog({ bowler = "", rules: usual = "tenpin", onClose }: Props): JSX.Element {
  const [date, setDate] = useState(dayBefore(0));
  const [rules, setRules] = useState(usual);
  const [rows, setRows] = useState<readonly Row[]>([{ bowler, scores: "" }]);
  const change = (index: number, to: Partial<Row>): void =>
    setRows(rows.map((row, place) => (place === index ? { ...row, ...to } : row)));

  async function save(api: Client): Promise<void> {
    const results = rows.flatMap((row) => totalsIn(row).map((total) => ({ bowler: row.bowler, date, rules, total })));
    if (results.length === 0) throw new Error("Type at least one score.");
    if (results.length > MAX_RESULTS_AT_ONCE) throw new Error(`Add at most ${MAX_RESULTS_AT_ONCE} games at once.`);
    await api.results.add(results);
    reread(subjects.bowlers);
    onClose();
  }

  return (
    <Dialog title="Type a night's scores" onClose={onClose}>
      <Form submit="Add the scores" onSubmit={save}>
        <div class="fields">
          <label>
            Date
            <input type="date" required value={date} onInput={(event) => setDate(event.currentTarget.value)} />
          </label>
          <RulesSelect value={rules} onChange={setRules} />
        </div>
        {rows.map((row, index) => (
          <div key={index} class="night">
            <NameField
              label="Bowler"
              value={row.bowler}
              first={!bowler && index === 0}
              onInput={(bowler) => change(index, { bowler })}
            />
            <label>
              Games
              <input
                value={row.scores}
                placeholder="150 162 171"
                data-first={bowler !== "" || undefined}
                onInput={(event) => change(index, { scores: event.currentTarget.value })}
              />
            </label>
          </div>
        ))}
        {rows.map((row, index) => (
          <NearBowler key={index} name={row.bowler} />
        ))}
        <button type="button" onClick={() => setRows([...rows, { bowler: "", scores: "" }])}>
          Another bowler
        </button>
      </Form>
    </Dialog>
  );
}
