import type { Printing } from "../../files/pdf/write.ts";
import type { Report } from "../../reports/table.ts";
import { writtenDate } from "../../reports/words.ts";
import { type Link, pageHtml, SITE_STYLE, STYLE_FILE } from "../../reports/writers/site.ts";
import { Pacer } from "../pacer.ts";

export const HOME_FILE = "index.html";

interface Page {
  readonly file: string;
  readonly weeks?: readonly Link[];
  report(): Report | Promise<Report>;
}

interface Printout {
  readonly file: string;
  printing(): Promise<Printing>;
}

export type Content = Page | Printout;

/** All that a competition's public site could hold. It is made of what anybody may read, and of nothing else. */
export interface Site {
  readonly name: string;
  readonly menu: readonly Link[];
  /** By the address that reports and the menu give. That of the home page is its file. */
  readonly contents: ReadonlyMap<string, Content>;
}

/** By name. They all go in one folder. */
export type SiteFiles = ReadonlyMap<string, string | Uint8Array>;

export type DrawPdf = (printing: Printing) => Promise<Uint8Array>;

/** Follows the links from the home page, so no link is dead, and no page that nobody links to gets out. */
export async function filesOf({ name, menu, contents }: Site, today: string, drawPdf: DrawPdf): Promise<SiteFiles> {
  const wanted = new Map<string, Content>();
  function addressOf(href: string): string | undefined {
    const found = contents.get(href);
    if (found) wanted.set(found.file, found);
    return found?.file;
  }
  addressOf(HOME_FILE);

  const files = new Map<string, string | Uint8Array>([[STYLE_FILE, SITE_STYLE]]);
  const footer = `Published on ${writtenDate(today)}.`;
  const pacer = new Pacer();
  // The loop also meets what is added while it runs.
  for (const [file, content] of wanted) {
    if ("printing" in content) files.set(file, await drawPdf(await content.printing()));
    else {
      const report = await content.report();
      await pacer.letOthersRun();
      files.set(file, pageHtml(report, { siteName: name, menu, weeks: content.weeks ?? [], footer, file, addressOf }));
    }
    await pacer.letOthersRun();
  }
  return files;
}
