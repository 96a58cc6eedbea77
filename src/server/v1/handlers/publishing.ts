import { findLeague } from "../../../house/leagues/log/league-log.ts";
import {
  type NamedPrinting,
  recapsPrinting,
  sheetPrinting,
  statementsPrinting,
} from "../../../house/publishing/printings.ts";
import type { Context } from "../../context.ts";
import type { Handlers } from "../handler.ts";
import { type Download, downloadView } from "../views.ts";

export function publishing({ worker }: Context): Handlers<"publishing"> {
  async function drawn(printing: NamedPrinting): Promise<Download> {
    const bytes = await worker.run("drawPdf", JSON.stringify(printing));
    return { name: `${printing.name}.pdf`, type: "application/pdf", bytes };
  }
  return {
    sheetPdf: downloadView(async (committed, { params, query }) =>
      drawn(await sheetPrinting(committed, await findLeague(committed, params.id), query)),
    ),
    recapsPdf: downloadView(async (committed, { params, query }, today) =>
      drawn(await recapsPrinting(committed, await findLeague(committed, params.id), query, today)),
    ),
    statementsPdf: downloadView(async (committed, { params, query }, today) =>
      drawn(await statementsPrinting(committed, params.id, query, today)),
    ),
  };
}
