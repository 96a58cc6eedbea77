import stringWidth from "string-width";
import type { Report } from "../../reports/table.ts";
import { reportAsHtml } from "../../reports/writers/html.ts";
import { printable, reportAsText } from "../../reports/writers/text.ts";
import type { NamedPrinting } from "../publishing/printings.ts";

/** What everybody is sent, besides the PDF. */
export interface Letter {
  readonly subject: string;
  readonly text: string;
  readonly html: string;
}

/** The sheet's heading, its message and its standings. The rest is left to the PDF. */
export function letterOf({ reports }: NamedPrinting, week: number): Letter {
  const sheet = reports[0] as Report;
  const notes = ["The whole sheet is attached. To get no more of these, reply and say so."];
  const report = { ...sheet, sections: sheet.sections.slice(0, 1), notes };
  return {
    subject: printable(`${sheet.title}: standings ${week === 0 ? "before week 1" : `after week ${week}`}`),
    text: reportAsText(report, { widthOf: stringWidth, paint: (_style, text) => text }),
    html: reportAsHtml(report),
  };
}
