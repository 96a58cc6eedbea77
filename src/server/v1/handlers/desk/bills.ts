import { findBill } from "../../../../house/bills/bill-log.ts";
import { openBillsOnLanes } from "../../../../house/bills/follow-lanes.ts";
import { mendBill, payBill, setExtras } from "../../../../house/bills/paying.ts";
import { ratesOf, setRates } from "../../../../house/bills/rates.ts";
import { takingsOn, unpaidBills } from "../../../../house/bills/takings.ts";
import { billOfLane, billView } from "../../../../house/bills/view.ts";
import { dayOf } from "../../../../house/calendar.ts";
import { laneCountOf } from "../../../../house/settings/settings.ts";
import { takingsSpreadsheet } from "../../../../reports/bills.ts";
import { csvOfTable } from "../../../../reports/writers/csv.ts";
import { knownLane } from "../../../access/own-lane.ts";
import type { Context } from "../../../context.ts";
import { asCsv } from "../../csv.ts";
import { type Handlers, readAs, readPrivately, write } from "../../handler.ts";

export const bills = ({ options }: Context): Handlers<"bills"> => ({
  rates: readPrivately(ratesOf),
  setRates: write(async (draft, { body }) => {
    await setRates(draft, body);
    await openBillsOnLanes(draft, await laneCountOf(draft, options));
    return ratesOf(draft);
  }),
  ofLane: readPrivately(async (committed, { params }) =>
    billOfLane(committed, await knownLane(committed, options, params.lane), committed.now()),
  ),
  unpaid: readPrivately((committed) => unpaidBills(committed, committed.now())),
  get: readPrivately(async (committed, { params }) =>
    billView(committed, await findBill(committed, params.id), committed.now()),
  ),
  setExtras: write(async (draft, { params, body }) =>
    billView(draft, await setExtras(draft, params.id, body.extras), draft.now),
  ),
  pay: write(async (draft, { params, body }) => billView(draft, await payBill(draft, params.id, body), draft.now)),
  mend: write(async (draft, { params, body }) => billView(draft, await mendBill(draft, params.id, body), draft.now)),
  takings: readPrivately((committed, { query }) =>
    takingsOn(committed, query.date ?? dayOf(committed.now()), committed.now()),
  ),
  takingsCsv: readAs(asCsv, async (committed, { query }) => {
    const takings = await takingsOn(committed, query.date ?? dayOf(committed.now()), committed.now());
    return { name: `pinfall-takings-${takings.date}`, lines: csvOfTable(takingsSpreadsheet(takings)) };
  }),
});
