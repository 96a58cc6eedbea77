import type { Group } from "../../operation.ts";

const tag = "Bills";
const atCounter = { tag, role: "counter" } as const;

export const bills = {
  rates: {
    route: "GET /rates",
    name: "getRates",
    summary: "Read what the house charges",
    ...atCounter,
    reply: "Rates",
  },
  setRates: {
    route: "PUT /rates",
    name: "setRates",
    summary: "Replace the house's rates, and perhaps its extras",
    tag,
    body: "RatesChange",
    reply: "Rates",
  },
  ofLane: {
    route: "GET /floor/:lane/bill",
    name: "getLaneBill",
    summary: "Read what the party on a lane owes so far",
    ...atCounter,
    reply: "Bill",
  },
  unpaid: {
    route: "GET /unpaid-bills",
    name: "listUnpaidBills",
    summary: "List the bills of parties that left without paying",
    ...atCounter,
    reply: "UnpaidBills",
  },
  get: {
    route: "GET /bills/:id",
    name: "getBill",
    summary: "Read a bill",
    ...atCounter,
    reply: "Bill",
  },
  setExtras: {
    route: "PATCH /bills/:id",
    name: "setBillExtras",
    summary: "Put extras on a bill that is not yet paid, or take them off",
    ...atCounter,
    body: "BillExtras",
    field: "extras",
    reply: "Bill",
  },
  pay: {
    route: "POST /bills/:id/pay",
    name: "payBill",
    summary: "Record how a bill was paid, and close its lane if the party is still there",
    ...atCounter,
    body: "BillPayment",
    reply: "Bill",
  },
  mend: {
    route: "POST /bills/:id/mend",
    name: "mendBill",
    summary: "Put a paid bill right, or take its payment back",
    ...atCounter,
    body: "BillMending",
    reply: "Bill",
  },
  takings: {
    route: "GET /takings",
    name: "getTakings",
    summary: "Add up a day's bills",
    ...atCounter,
    query: "TakingsQuery",
    reply: "Takings",
  },
  takingsCsv: {
    route: "GET /takings.csv",
    name: "downloadTakings",
    summary: "Download a day's bills as CSV",
    ...atCounter,
    query: "TakingsQuery",
    download: ["text/csv"],
  },
} as const satisfies Group;
