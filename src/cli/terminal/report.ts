import stringWidth from "string-width";
import type { Report } from "../../reports/table.ts";
import { reportAsHtml } from "../../reports/writers/html.ts";
import { reportAsText } from "../../reports/writers/text.ts";
import { print } from "./output.ts";
import { paintFor } from "./text.ts";

export function printReport(report: Report, asHtml = false): Promise<void> {
  const terminal = { widthOf: stringWidth, paint: paintFor(process.stdout) };
  return print(asHtml ? reportAsHtml(report) : reportAsText(report, terminal));
}
