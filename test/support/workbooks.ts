import { strToU8, zipSync } from "fflate";

function cellXml(value) {
  if (value === "") return "<c/>";
  return typeof value === "number" ? `<c><v>${value}</v></c>` : `<c t="inlineStr"><is><t>${value}</t></is></c>`;
}

function sheetXml({ rows, merges = [], hiddenLines = [] }) {
  const rowXml = (cells, index) =>
    `<row hidden="${hiddenLines.includes(index + 1)}">${cells.map(cellXml).join("")}</row>`;
  const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join("");
  return `<worksheet><sheetData>${rows.map(rowXml).join("")}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`;
}

/** An xlsx file of sheets by their names. Each is its rows, or `{ rows, merges, hiddenLines }`. */
export function workbookOf(sheets, main = "workbook.xml") {
  const names = Object.keys(sheets);
  const relations = (list) => `<Relationships>${list.join("")}</Relationships>`;
  const parts = {
    "_rels/.rels": relations([`<Relationship Id="r" Type="a/officeDocument" Target="xl/${main}"/>`]),
    [`xl/${main}`]: `<workbook><sheets>${names.map((name, n) => `<sheet name="${name}" r:id="r${n}"/>`).join("")}</sheets></workbook>`,
    [`xl/_rels/${main}.rels`]: relations(
      names.map((_, n) => `<Relationship Id="r${n}" Type="a/worksheet" Target="${n}.xml"/>`),
    ),
  };
  for (const [n, sheet] of Object.values(sheets).entries())
    parts[`xl/${n}.xml`] = sheetXml(Array.isArray(sheet) ? { rows: sheet } : sheet);
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))));
}
