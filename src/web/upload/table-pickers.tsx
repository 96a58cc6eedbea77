import "./upload.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Mapping, TableQuery } from "../../protocol/schemas/columns.ts";
import { ApiError } from "../../protocol/transport.ts";
import { Select } from "../ui/choices.tsx";
import { type Choices, ColumnPickers, ColumnQuestion } from "./column-pickers.tsx";

const DATE_ORDERS = [
  [undefined, "As the file shows"],
  ["dmy", "Day first"],
  ["mdy", "Month first"],
] as const;

const ENCODINGS: readonly (readonly [string | undefined, string])[] = [
  [undefined, "As the file shows"],
  ["utf-8", "Unicode (UTF-8)"],
  ["utf-16", "Unicode (UTF-16)"],
  ["windows-1252", "Western (Windows-1252)"],
  ["macintosh", "Western (Mac)"],
  ["windows-1250", "Central European (Windows-1250)"],
  ["windows-1251", "Cyrillic (Windows-1251)"],
  ["windows-1253", "Greek (Windows-1253)"],
  ["windows-1254", "Turkish (Windows-1254)"],
  ["windows-1257", "Baltic (Windows-1257)"],
  ["shift-jis", "Japanese (Shift-JIS)"],
  ["euc-kr", "Korean (EUC-KR)"],
  ["gb18030", "Simplified Chinese (GB18030)"],
  ["big5", "Traditional Chinese (Big5)"],
];

/** The readers' advice names the command's flags, for which a page has pickers. */
export const forPickers = (message: string): string =>
  message
    .replace(/Say (?:which it is with|which is meant, as in|so with) --column.*/s, "Choose it under Columns.")
    .replace(/with --dates(?: dmy or --dates mdy)?/, "under Dates")
    .replace("with --sheet", "under Sheet")
    .replace("with --encoding", "under Encoding");

interface Picks extends Omit<TableQuery, "columns"> {
  readonly choices?: Choices;
}

/** How the user wants one file to be read. */
export interface TablePicks {
  readonly query: TableQuery;
  /** Runs a preview, and shows what the file's columns were taken to be, even if it is refused. */
  watch<Preview extends { readonly mapping: Mapping | null }>(preview: Promise<Preview>): Promise<Preview>;
  readonly pickers: JSX.Element | null;
}

/** The pickers of every upload. What was picked for one file is forgotten with it. */
export function useTablePicks(file: Blob | undefined, { hasDates = false } = {}): TablePicks {
  const [picked, setPicked] = useState<{ file: Blob | undefined; picks: Picks }>();
  const [found, setFound] = useState<{ file: Blob | undefined; mapping: Mapping | null }>();
  const picks = picked && picked.file === file ? picked.picks : {};
  const mapping = found && found.file === file ? found.mapping : null;
  const { choices = {}, ...rest } = picks;
  const columns = Object.entries(choices).map(([column, role]) => `${role}=${column}`);

  const watch: TablePicks["watch"] = async (preview) => {
    try {
      const read = await preview;
      setFound({ file, mapping: read.mapping });
      return read;
    } catch (error) {
      if (error instanceof ApiError && error.mapping) setFound({ file, mapping: error.mapping });
      throw error;
    }
  };
  const change = (changed: Picks): void => setPicked({ file, picks: { ...picks, ...changed } });
  return {
    query: { ...rest, columns: columns.join(",") || undefined },
    watch,
    pickers: file ? <TablePickers mapping={mapping} picks={picks} hasDates={hasDates} onChange={change} /> : null,
  };
}

interface Props {
  readonly mapping: Mapping | null;
  readonly picks: Picks;
  readonly hasDates: boolean;
  onChange(changed: Picks): void;
}

function TablePickers({ mapping, picks, hasDates, onChange }: Props): JSX.Element {
  const { choices = {} } = picks;
  const sheets = mapping?.sheets ?? [];
  const setChoices = (changed: Choices): void => onChange({ choices: changed });
  // Another sheet or encoding has other headings, so the choice of columns goes.
  return (
    <>
      <div class="fields">
        {sheets.length > 1 && (
          <Select<string | undefined>
            label="Sheet"
            value={picks.sheet}
            options={[[undefined, "Those with scores"], ...sheets.map(({ name }) => [name, name] as const)]}
            onChange={(sheet) => onChange({ sheet, choices: {} })}
          />
        )}
        {sheets.length === 0 && (
          <Select
            label="Encoding"
            value={picks.encoding}
            options={ENCODINGS}
            onChange={(encoding) => onChange({ encoding, choices: {} })}
          />
        )}
        {hasDates && (
          <Select label="Dates" value={picks.dates} options={DATE_ORDERS} onChange={(dates) => onChange({ dates })} />
        )}
      </div>
      {mapping && mapping.columns.length > 0 && (
        <ColumnPickers mapping={mapping} choices={choices} onChange={setChoices} />
      )}
      {mapping && <ColumnQuestion mapping={mapping} choices={choices} onChange={setChoices} />}
      {Object.keys(choices).length > 0 && (
        <div class="actions">
          <button type="button" onClick={() => setChoices({})}>
            Forget my choice of columns
          </button>
        </div>
      )}
    </>
  );
}
