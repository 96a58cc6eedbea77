import { hash } from "node:crypto";
import { isAbsolute } from "node:path";
import type { Publication } from "../../protocol/schemas/publishing.ts";
import { dayOf, isoMoment } from "../calendar.ts";
import { competitionOf } from "../competitions/all.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Committed, Source } from "../ledger/log.ts";
import { publishedPrizes } from "../money/views.ts";
import { storedSettings } from "../settings/settings-log.ts";
import { claimFolder, fileList, LIST_FILE, writeSite } from "./folder.ts";
import { leagueSite } from "./league-site.ts";
import { type Published, publicationLog, storedPublication } from "./publication-log.ts";
import { type DrawPdf, filesOf, type Site, type SiteFiles } from "./site.ts";
import { tournamentSite } from "./tournament-site.ts";
import { zipOf } from "./zip.ts";

interface Publisher {
  siteOf(committed: Committed, id: number, today: string): Promise<Site>;
  /** What the site shows that is not in the competition's own log. */
  besidesLog(source: Source, id: number): Promise<unknown>;
}

const PUBLISHERS: Readonly<Record<Published["kind"], Publisher>> = {
  league: {
    siteOf: leagueSite,
    besidesLog: async (source, id) => [(await storedSettings(source)).name, await publishedPrizes(source, id)],
  },
  tournament: { siteOf: tournamentSite, besidesLog: async () => null },
};

const find = (source: Source, whose: Published) => competitionOf(whose).find(source, whose.id);

/** It changes whenever the site would. */
async function editionOf(source: Source, whose: Published): Promise<string> {
  const { version, changedAt } = await find(source, whose);
  const besides = await PUBLISHERS[whose.kind].besidesLog(source, whose.id);
  return hash("sha256", JSON.stringify([version, changedAt, besides])).slice(0, 16);
}

/** Another house has a league of the same number. */
const identityOf = async (source: Source, whose: Published): Promise<string> =>
  `${whose.kind} ${whose.id} of ${isoMoment((await find(source, whose)).createdAt)}`;

/** When a competition was last published, and whether it has changed since. */
export async function publicationOf(source: Source, whose: Published): Promise<Publication> {
  const edition = await editionOf(source, whose);
  const { folder, last } = await storedPublication(source, whose);
  return {
    edition,
    folder,
    publishedAt: last && isoMoment(last.at),
    isCurrent: last?.edition === edition,
  };
}

export async function recordPublished(draft: Draft, whose: Published, edition: string): Promise<void> {
  await find(draft, whose);
  await draft.appendToOnly(publicationLog, { type: "published", ...whose, edition });
}

export async function chooseFolder(draft: Draft, whose: Published, folder: string | null): Promise<void> {
  const identity = await identityOf(draft, whose);
  if (folder !== null) {
    if (!isAbsolute(folder))
      throw new HouseError("invalid-folder", "Give the folder's whole path, such as C:\\League or /home/ann/league.");
    await draft.outsideLock("claim", () => claimFolder(folder, identity));
  }
  await draft.appendToOnly(publicationLog, { type: "folder-chosen", ...whose, folder });
}

export async function rememberedFolder(source: Source, whose: Published): Promise<string> {
  await find(source, whose);
  const { folder } = await storedPublication(source, whose);
  if (folder !== null) return folder;
  throw new HouseError("invalid-folder", "The house's owner has chosen no folder for this site. Download it as a zip.");
}

async function siteFiles(committed: Committed, whose: Published, drawPdf: DrawPdf): Promise<SiteFiles> {
  const today = dayOf(committed.now());
  return filesOf(await PUBLISHERS[whose.kind].siteOf(committed, whose.id, today), today, drawPdf);
}

/** It has the list of its files, so that a folder into which it is unpacked can be published to later. */
export async function siteAsZip(committed: Committed, whose: Published, drawPdf: DrawPdf): Promise<Uint8Array> {
  const files = await siteFiles(committed, whose, drawPdf);
  return zipOf(new Map(files).set(LIST_FILE, fileList(await identityOf(committed, whose), files.keys())));
}

/** Gives the edition that it wrote. That is taken first, so a change made meanwhile counts as unpublished. */
export async function publishTo(
  committed: Committed,
  whose: Published,
  folder: string,
  drawPdf: DrawPdf,
  { mayClaim = false } = {},
): Promise<string> {
  const edition = await editionOf(committed, whose);
  const identity = await identityOf(committed, whose);
  const files = await siteFiles(committed, whose, drawPdf);
  if (mayClaim) await claimFolder(folder, identity, files.keys());
  await writeSite(folder, identity, files);
  return edition;
}
