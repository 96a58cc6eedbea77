import type { Group } from "../operation.ts";

const tag = "Publishing";
const PDF = ["application/pdf"] as const;

/** How a league gets to its bowlers. Each takes the league's id first. */
export const publishing = {
  sheetPdf: {
    route: "GET /leagues/:id/sheet.pdf",
    name: "downloadSheetPdf",
    summary: "Download the weekly sheet as a PDF",
    tag,
    query: "PrintQuery",
    download: PDF,
  },
  recapsPdf: {
    route: "GET /leagues/:id/recaps.pdf",
    name: "downloadRecapsPdf",
    summary: "Download the recap sheets as a PDF, by default tonight's",
    tag,
    query: "PrintQuery",
    download: PDF,
  },
  statementsPdf: {
    route: "GET /leagues/:id/money/statements.pdf",
    name: "downloadStatementsPdf",
    summary: "Download bowlers' statements as a PDF",
    tag,
    officialOf: "league",
    query: "StatementsQuery",
    download: PDF,
  },
} as const satisfies Group;
