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

/** A competition's public pages as static files. Each takes its id first. */
function siteOf<const Kind extends "league" | "tournament">(kind: Kind, Name: Capitalize<Kind>) {
  const official = { tag, officialOf: kind } as const;
  return {
    get: {
      route: `GET /${kind}s/:id/site`,
      name: `get${Name}Publication`,
      summary: `Read when a ${kind} was last published, and whether it has changed since`,
      ...official,
      reply: "Publication",
    },
    zip: {
      route: `GET /${kind}s/:id/site.zip`,
      name: `download${Name}Site`,
      summary: `Download a ${kind}'s site as a zip`,
      ...official,
      slow: true,
      download: ["application/zip"],
    },
    publish: {
      route: `POST /${kind}s/:id/site`,
      name: `publish${Name}`,
      summary: `Write a ${kind}'s site to its remembered folder`,
      ...official,
      slow: true,
      status: 204,
    },
    chooseFolder: {
      route: `PUT /${kind}s/:id/site/folder`,
      name: `choose${Name}SiteFolder`,
      summary: `Choose the folder that a ${kind}'s site is written to`,
      tag,
      body: "SiteFolder",
      field: "path",
      status: 204,
    },
    markPublished: {
      route: `PUT /${kind}s/:id/site/published`,
      name: `mark${Name}Published`,
      summary: `Record that an edition of a ${kind}'s site has been handed out`,
      ...official,
      body: "PublishedEdition",
      field: "edition",
      status: 204,
    },
  } as const satisfies Group;
}

export const leagueSite = siteOf("league", "League");
export const tournamentSite = siteOf("tournament", "Tournament");
