import { keyTo } from "../../league/honours/marks.ts";
import { type Section, textOf } from "../../league/tables.ts";
import { drawTable } from "./table.ts";
import { paintFor, printable } from "./text.ts";

export function drawSections(title: string, subtitle: string, sections: readonly Section[]): string {
  const paint = paintFor(process.stdout);
  const blocks = sections.flatMap(({ title, tables }) =>
    tables.map(({ caption, header, rows, names }, index) => {
      const headings = [
        index === 0 && paint(["bold", "underline"], title),
        caption && paint("bold", printable(caption)),
      ];
      return [
        ...headings.filter(Boolean),
        drawTable(
          header,
          rows.map((cells) => cells.map(textOf)),
          names,
          paint,
        ),
      ].join("\n");
    }),
  );
  return `${[`${paint("bold", printable(title))}\n${subtitle}`, ...blocks, keyTo(sections)].filter(Boolean).join("\n\n")}\n`;
}
