import { posix } from "node:path";
import type { Bytes } from "../bytes.ts";
import { SERIAL_EPOCH } from "../dates.ts";
import { Archive, type Attributes, damaged } from "./archive.ts";
import { type Allowance, cellAllowance, heldAllowance, hold, partAllowance, sizeAllowance } from "./limits.ts";
import { MergedCells, readMerges } from "./merges.ts";
import { isShownText, RowCollector, type SheetContext, type SheetRow } from "./rows.ts";
import { isBuiltInDateFormat, isDateFormat, plainText } from "./values.ts";

const EPOCH_1904 = Date.UTC(1904, 0, 1);

export interface Worksheet {
  readonly name: string;
  readonly hidden: boolean;
  /** Its filled rows, in batches. They are unpacked only as they are asked for. */
  readonly rows: AsyncIterable<SheetRow[]>;
}

/** A part that the workbook refers to, and its kind, such as `worksheet` or `styles`. */
interface Part {
  readonly kind: string;
  readonly path: string;
}

interface ListedSheet {
  readonly name: string;
  readonly hidden: boolean;
  readonly partId: string;
}

/** The sheets of an xlsx workbook that have cells, which a chart's does not. */
export async function readWorksheets(bytes: Bytes): Promise<Worksheet[]> {
  const archive = await Archive.open(bytes);
  const held = heldAllowance();
  const main = await mainPartOf(archive, held);
  const parts = await readParts(archive, main, held);
  const { sheets, epoch } = await readContents(archive, main, held);
  const pathOf = (kind: string): string =>
    [...parts.values()].find((part) => part.kind === kind)?.path ?? `xl/${kind}.xml`;
  const texts = await readTexts(archive, pathOf("sharedStrings"), held);
  const dateStyles = await readDateStyles(archive, pathOf("styles"), held);
  const context = { lookups: { texts, dateStyles, epoch }, cells: cellAllowance(), characters: sizeAllowance(), held };

  const worksheets: Worksheet[] = [];
  for (const { name, hidden, partId } of sheets) {
    const part = parts.get(partId);
    if (part?.kind === "worksheet") worksheets.push({ name, hidden, rows: readRows(archive, part.path, context) });
  }
  if (worksheets.length === 0) throw damaged();
  return worksheets;
}

async function* readRows(archive: Archive, path: string, context: SheetContext): AsyncGenerator<SheetRow[]> {
  const collector = new RowCollector(context, new MergedCells(await readMerges(archive, path, context.held)));
  for await (const _piece of archive.readInPieces(path, collector)) yield collector.take();
}

async function mainPartOf(archive: Archive, held: Allowance): Promise<string> {
  const parts = archive.has("_rels/.rels") ? [...(await readParts(archive, "", held)).values()] : [];
  return parts.find(({ kind }) => kind === "officeDocument")?.path ?? "xl/workbook.xml";
}

/** The parts that one refers to, by their ids. The owner with no name is the whole package. */
async function readParts(archive: Archive, owner: string, held: Allowance): Promise<Map<string, Part>> {
  const folder = posix.dirname(owner);
  const parts = new Map<string, Part>();
  await archive.read(posix.join(folder, "_rels", `${posix.basename(owner)}.rels`), {
    open(_element, { Id, Type, Target }) {
      if (!Id || !Type || !Target) return;
      const path = posix.resolve("/", folder, Target).slice(1);
      parts.set(hold(Id, held), { kind: hold(posix.basename(Type), held), path: hold(path, held) });
    },
  });
  return parts;
}

async function readContents(
  archive: Archive,
  main: string,
  held: Allowance,
): Promise<{ sheets: ListedSheet[]; epoch: number }> {
  const count = partAllowance();
  const sheets: ListedSheet[] = [];
  let epoch = SERIAL_EPOCH;
  await archive.read(main, {
    open(element, attributes, parent) {
      const { name = "", state = "visible", date1904 } = attributes;
      if (element === "workbookPr" && (date1904 === "1" || date1904 === "true")) epoch = EPOCH_1904;
      if (parent !== "sheets") return;
      count.spend(1);
      sheets.push({ name: hold(name, held), hidden: state !== "visible", partId: hold(partIdIn(attributes), held) });
    },
  });
  return { sheets, epoch };
}

/** The attribute is usually `r:id`, but its prefix is the writer's choice. */
function partIdIn(attributes: Attributes): string {
  const id = Object.entries(attributes).find(([name]) => name.endsWith(":id"))?.[1];
  if (id === undefined) throw damaged();
  return id;
}

async function readTexts(archive: Archive, path: string, held: Allowance): Promise<string[]> {
  const texts: string[] = [];
  if (!archive.has(path)) return texts;
  let runs: string[] = [];
  await archive.read(path, {
    text(text, element, parent) {
      if (isShownText(element, parent)) runs.push(hold(text, held));
    },
    close(element) {
      if (element !== "si") return;
      texts.push(runs.length > 0 ? plainText(runs.join("")) : hold("", held));
      runs = [];
    },
  });
  return texts;
}

async function readDateStyles(archive: Archive, path: string, held: Allowance): Promise<boolean[]> {
  if (!archive.has(path)) return [];
  const ownFormats = new Map<string, boolean>();
  const formatIds: string[] = [];
  await archive.read(path, {
    open(_element, { numFmtId = "0", formatCode = "" }, parent) {
      if (parent === "numFmts") ownFormats.set(hold(numFmtId, held), isDateFormat(formatCode));
      if (parent === "cellXfs") formatIds.push(hold(numFmtId, held));
    },
  });
  return formatIds.map((id) => ownFormats.get(id) ?? isBuiltInDateFormat(Number(id)));
}
