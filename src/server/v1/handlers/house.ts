import { open } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { dayOf } from "../../../house/calendar.ts";
import type { Clock } from "../../../house/clock.ts";
import { keyRing } from "../../../house/keys/keys.ts";
import { leagueLists } from "../../../house/leagues/log/league-log.ts";
import { isNewHouse } from "../../../house/settings/settings.ts";
import { tournamentLists } from "../../../house/tournaments/log/tournament-log.ts";
import { backUp } from "../../../house/transfer/backup.ts";
import { exportGames, exportHouse } from "../../../house/transfer/export.ts";
import { withScratchFolder } from "../../../house/transfer/scratch-folder.ts";
import { spooled } from "../../../house/transfer/spool.ts";
import { hostFor, isLoopback, networkUrls } from "../../addresses.ts";
import type { Context } from "../../context.ts";
import { settingsInForce } from "../../settings.ts";
import { csvDownload } from "../csv.ts";
import { type Handlers, read, readAs, type Sender } from "../handler.ts";

interface Download {
  readonly extension: string;
  readonly type: string;
  readonly content: Readable;
}

const asDownload = (clock: Clock): Sender<Download, void> => ({
  send(reply, { extension, type, content }) {
    reply.header("content-disposition", `attachment; filename="pinfall-${dayOf(clock.now())}.${extension}"`);
    reply.header("cache-control", "no-store").type(type).send(content);
  },
});

const bytes = (text: AsyncIterable<string>): Readable => Readable.from(text, { objectMode: false });

export const house = ({ ledger, options, policy, alerts }: Context): Handlers<"house"> => ({
  house: read(async (committed, { request }) => {
    const { role, author, lane, competition } = request.credential;
    const { overruled, otherDevices, keepBookersDays, ...shown } = await settingsInForce(committed, options);
    const host = hostFor(options, { otherDevices });
    const addresses = isLoopback(request.ip) ? networkUrls(host, request.socket.localPort ?? options.port) : [];
    return {
      ...shown,
      isNew: await isNewHouse(committed),
      keyRequired: policy.keyRequired,
      role,
      signedInAs: author ?? null,
      hasStaff: (await keyRing(committed)).staff.length > 0,
      lane,
      competition,
      hasLeagues: (await committed.listed(leagueLists.all)).length > 0,
      hasTournaments: (await committed.listed(tournamentLists.all)).length > 0,
      demo: options.demo,
      addresses,
    };
  }),
  alerts: read(() => ({ alerts: alerts.list() })),
  export: readAs(asDownload(ledger.clock), async (committed, { query }) => {
    await ledger.store.check();
    return query.format === "csv"
      ? { extension: "csv", type: "text/csv; charset=utf-8", content: csvDownload(exportGames(committed)) }
      : { extension: "jsonl", type: "application/jsonl", content: bytes(spooled(exportHouse(ledger.store))) };
  }),
  backUp: readAs(asDownload(ledger.clock), async () => {
    const file = await withScratchFolder(join(tmpdir(), "pinfall-backup-"), async (folder) => {
      await backUp(ledger.store, join(folder, "pinfall.db"));
      return open(join(folder, "pinfall.db"));
    });
    return { extension: "db", type: "application/vnd.sqlite3", content: file.createReadStream() };
  }),
});
