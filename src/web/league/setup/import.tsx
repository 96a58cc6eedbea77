import type { ComponentChildren, JSX } from "preact";
import type { LeagueRules } from "../../../league/index.ts";
import { DEFAULT_RULES, leagueRules, warningsAbout } from "../../../league/rules.ts";
import type { LeaguePreview } from "../../../protocol/index.ts";
import { MAX_UPLOAD_BYTES } from "../../../protocol/limits.ts";
import type { LeagueImport } from "../../../protocol/schemas/league/files.ts";
import { sectionsOf } from "../../../reports/league/sheet.ts";
import { api } from "../../app/session.ts";
import type { Loaded } from "../../data/cache.ts";
import { base64Of, bytesOf, FileField, FileOrPaste, keyOfFile, SPREADSHEETS } from "../../ui/file-field.tsx";
import { useMutation } from "../../ui/mutation.ts";
import { Refusal } from "../../ui/notice.tsx";
import { forPickers, type TablePicks } from "../../upload/table-pickers.tsx";
import { Sections } from "../sections.tsx";
import { Warnings } from "../warnings.tsx";
import type { StartSource } from "./start-field.tsx";

/** The file travels in base64, which is a third longer, and beside the facts. */
const MOST_MEBIBYTES = Math.floor((0.7 * MAX_UPLOAD_BYTES) / 2 ** 20);

export interface RulesFile {
  readonly rules: Partial<LeagueRules>;
  readonly facts: NonNullable<LeagueImport["facts"]>;
}

export interface ImportFiles {
  readonly scores?: File | undefined;
  readonly facts?: RulesFile["facts"] | undefined;
}

export const keyOf = ({ scores, facts }: ImportFiles): unknown[] => [keyOfFile(scores), facts];

/** Null until a spreadsheet is chosen. */
export async function previewOf(
  files: ImportFiles,
  table: TablePicks,
  start: StartSource,
  rules: LeagueRules,
): Promise<LeaguePreview | null> {
  if (!files.scores) return null;
  if (files.scores.size > MOST_MEBIBYTES * 2 ** 20) throw new Error(`A spreadsheet is at most ${MOST_MEBIBYTES} MB.`);
  const scores = await base64Of(await bytesOf(files.scores));
  const carried = await start.read((bytes, query) => api().leagues.previewStart(bytes, query));
  const facts = { ...files.facts, ...(carried && { start: carried.start }) };
  const preview = await table.watch(api().leagues.preview({ scores, rules, facts, ...table.query }));
  // The form's own fields already warn of the rules.
  const ofFiles = preview.warnings.filter((warning) => !warningsAbout(rules).includes(warning));
  return { ...preview, warnings: [...(carried?.warnings ?? []), ...ofFiles] };
}

/** The rules go into the form. What else the file holds is the server's to check. */
async function readRules(file: File): Promise<RulesFile> {
  const text = await (await bytesOf(file)).text();
  let entries: [string, unknown][];
  try {
    entries = Object.entries(JSON.parse(text));
  } catch {
    throw new Error(`${file.name} must be JSON, such as {"base": 220, "percent": 90}.`);
  }
  // As in any league made in the form, make-ups count as bowled unless the file says otherwise.
  const given = Object.fromEntries(entries.filter(([key]) => key in DEFAULT_RULES));
  const rules = leagueRules(given);
  return { rules, facts: Object.fromEntries(entries.filter(([key]) => !(key in DEFAULT_RULES))) };
}

interface Props {
  readonly preview: Loaded<LeaguePreview | null>;
  readonly pickers: JSX.Element | null;
  onFiles(change: ImportFiles): void;
  onRules(read: RulesFile): void;
  readonly startFields: JSX.Element;
  readonly children: ComponentChildren;
}

export function Import({
  preview: { value, error },
  pickers,
  onFiles,
  onRules,
  startFields,
  children,
}: Props): JSX.Element {
  const reading = useMutation();
  const chooseRules = (file: File | undefined): void =>
    reading.run(async () => (file ? onRules(await readRules(file)) : onFiles({ facts: undefined })));
  return (
    <>
      <div class="card stack">
        <FileOrPaste label="Spreadsheet" accept={SPREADSHEETS} onChange={(scores) => onFiles({ scores })} />
        <p class="muted">
          CSV or xlsx, with a row for each bowler's night: week, lane, team, bowler, average, game1, game2, game3, and a
          date if you like. Nothing is stored until you import it.
        </p>
        {pickers}
        <details>
          <summary>Joining in mid-season, or from another Pinfall</summary>
          <div class="stack">
            {startFields}
            <FileField label="Rules file" accept=".json" onChange={chooseRules} />
          </div>
        </details>
        {children}
        <Refusal error={reading.error ?? (error && forPickers(error))} />
        <Warnings warnings={value?.warnings.map(forPickers)} />
      </div>
      {value && !error && <Sections sections={sectionsOf(value.sheet)} />}
    </>
  );
}
