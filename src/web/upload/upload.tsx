import "./upload.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Rules } from "../../bowling/index.ts";
import type { NewResult, UploadPreview } from "../../protocol/schemas/results.ts";
import { newIdempotencyKey } from "../../protocol/transport.ts";
import { RulesSelect } from "../app/rules-select.tsx";
import { api, useUsualRules } from "../app/session.ts";
import { counted } from "../app/words.ts";
import { useQuery } from "../data/cache.ts";
import { TextField } from "../ui/fields.tsx";
import { FileOrPaste } from "../ui/file-field.tsx";
import { Loading, Refusal } from "../ui/notice.tsx";
import { Adding } from "./adding.tsx";
import { Repeats } from "./repeats.tsx";
import { ResultTable } from "./result-table.tsx";
import { forPickers, useTablePicks } from "./table-pickers.tsx";
import { UploadList } from "./upload-list.tsx";

const NAMES_SHOWN = 12;

interface Choices {
  readonly bowler?: string | undefined;
  readonly rules: Rules;
}

/** Reads a file of games, shows what it holds, and adds them. `bowler` owns the games that have no name. */
export function Upload({ bowler = "" }: { readonly bowler?: string }): JSX.Element {
  const [file, setFile] = useState<File>();
  const [takenBack, setTakenBack] = useState(0);
  const [chosen, setChosen] = useState<Partial<Choices>>({ bowler: bowler || undefined });
  const { query: picked, watch, pickers } = useTablePicks(file, { hasDates: true });
  const options = { rules: useUsualRules(), ...chosen };
  const query = { ...options, ...picked, name: file?.name };
  // What is new changes with every game that is added, so no preview is ever shown a second time.
  const asked = useMemo(newIdempotencyKey, [file, JSON.stringify(query), takenBack]);
  const { value, error } = useQuery({
    key: ["upload", asked],
    isSettled: true,
    read: async () => ({ asked, preview: file && (await watch(api().results.preview(file, query))) }),
  });
  const preview = value?.preview;
  const isCurrent = value?.asked === asked;

  return (
    <>
      <section class="card stack upload">
        <h2>Upload games</h2>
        <FileOrPaste label="File" onChange={setFile} />
        <p class="muted">
          Totals or balls, as text, CSV, xlsx or PDF, or a backup of PinPal or Lightning Bowl. Nothing is stored until
          you add the games.
        </p>
        <Options options={options} onChange={setChosen} />
        {pickers}
        <Refusal error={error && forPickers(error)} />
        {file && !isCurrent && !error && <Loading />}
        {preview && isCurrent && <Findings key={asked} preview={preview} />}
      </section>
      <UploadList onTakenBack={() => setTakenBack(takenBack + 1)} />
    </>
  );
}

function Options({ options, onChange }: { readonly options: Choices; onChange(options: Choices): void }): JSX.Element {
  // Each change reads the whole file again, so a name counts once it is typed out.
  const [bowler, setBowler] = useState(options.bowler ?? "");
  function takeBowler(): void {
    if (bowler.trim() !== (options.bowler ?? "")) onChange({ ...options, bowler: bowler.trim() || undefined });
  }
  const setRules = (rules: Rules): void => onChange({ ...options, rules });
  return (
    <div class="fields">
      <TextField
        label="Games without a name are by"
        placeholder="Nobody"
        value={bowler}
        onChange={setBowler}
        onBlur={takeBowler}
      />
      <RulesSelect value={options.rules} onChange={setRules} />
    </div>
  );
}

function Findings({ preview }: { readonly preview: UploadPreview }): JSX.Element {
  const { refusal, warnings, errors, badRows, repeats, newBowlers, results } = preview;
  const [kept, setKept] = useState<ReadonlySet<NewResult>>(new Set());
  const [hasBegun, setHasBegun] = useState(false);
  if (refusal) return <Refusal error={forPickers(refusal)} />;
  const more = newBowlers.length > NAMES_SHOWN ? ` and ${newBowlers.length - NAMES_SHOWN} more` : "";
  const chosen = results.concat(repeats.filter((repeat) => kept.has(repeat)));
  const nameless = results.filter(({ bowler }) => bowler === null).length;
  return (
    <>
      {warnings.map((warning) => (
        <p key={warning} class="banner demo">
          {forPickers(warning)}
        </p>
      ))}
      {badRows > 0 && (
        <div class="refusal" role="alert">
          {counted(badRows, "game")} cannot be read, and will be left out.
          <ul>
            {errors.map((error) => (
              <li key={error}>{forPickers(error)}</li>
            ))}
          </ul>
        </div>
      )}
      <p role="status">
        <b>{counted(results.length, "new game")}.</b>
        {newBowlers.length > 0 && ` New to the house: ${newBowlers.slice(0, NAMES_SHOWN).join(", ")}${more}.`}
        {nameless > 0 && ` ${counted(nameless, "game")} with no name will go on nobody's record.`}
      </p>
      {results.length > 0 && <ResultTable results={results} />}
      {repeats.length > 0 && <Repeats repeats={repeats} kept={kept} isLocked={hasBegun} onChange={setKept} />}
      {chosen.length > 0 && <Adding results={chosen} hasBadRows={badRows > 0} onBegin={() => setHasBegun(true)} />}
    </>
  );
}
