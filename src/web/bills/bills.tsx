import "./bills.css";
import type { JSX } from "preact";
import { withQuery } from "../../protocol/transport.ts";
import { takingsTables, unpaidTable } from "../../reports/bills.ts";
import { sectionOf } from "../../reports/table.ts";
import { writtenDate } from "../../reports/words.ts";
import { DeskOnly } from "../app/desk-only.tsx";
import { download } from "../app/download.ts";
import { Page } from "../app/page.tsx";
import { api, houseZone } from "../app/session.ts";
import { useQuery } from "../data/cache.ts";
import { useLive } from "../data/live.ts";
import { subjects } from "../data/queries.ts";
import { Sections } from "../league/sections.tsx";
import { ActionButton } from "../ui/action-button.tsx";
import { useAddress, useAddressNumber } from "../ui/address.ts";
import { DateField } from "../ui/fields.tsx";
import { Loading, Notice } from "../ui/notice.tsx";
import { BillDialog } from "./bill-dialog.tsx";
import { addressOf, useUnpaid } from "./queries.ts";

const TITLE = "Bills";

export const Bills = (): JSX.Element => (
  <DeskOnly title={TITLE} counterToo>
    <DaysReport />
  </DeskOnly>
);

function DaysReport(): JSX.Element {
  const { live } = useLive({ list: "floor" });
  const [date, chooseDate] = useAddress("date", "replace");
  const [billId, chooseBill] = useAddressNumber("bill");
  const query = { date: date || undefined };
  const read = () => api().bills.takings(query);
  const { value: takings, error } = useQuery({ key: [...subjects.floor, "takings", date], read });
  const unpaid = useUnpaid().value;
  const actions = (
    <>
      <DateField label="Day" hideLabel class="day" value={date || (takings?.date ?? "")} onChange={chooseDate} />
      <button type="button" onClick={() => print()}>
        Print
      </button>
      <ActionButton label="Download CSV" situation={date} onPress={() => download(withQuery("/takings.csv", query))} />
    </>
  );
  return (
    <Page title={TITLE} subtitle={takings && writtenDate(takings.date)} actions={actions} live={live} class="bills">
      {unpaid && unpaid.count > 0 && (
        <div class="still-unpaid">
          <Sections sections={[sectionOf(unpaidTable(unpaid, houseZone(), (bill) => addressOf(bill, date)))]} />
        </div>
      )}
      {!takings && <Loading error={error} />}
      {takings?.bills.length === 0 && <Notice text="This day has no bills." />}
      {takings && takings.bills.length > 0 && (
        <Sections sections={takingsTables(takings, houseZone(), (bill) => addressOf(bill, date)).map(sectionOf)} />
      )}
      {billId && <BillDialog key={billId} id={billId} onClose={() => chooseBill(undefined)} />}
    </Page>
  );
}
