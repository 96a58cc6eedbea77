import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Currency, formatMoney, parseAmount, plainAmount } from "../../../competition/currency.ts";
import type { Cents } from "../../../competition/money.ts";
import { ordinal, sum } from "../../../competition/numbers.ts";
import type { Client } from "../../../protocol/index.ts";
import type { Tournament } from "../../../protocol/schemas/tournament-views.ts";
import { api } from "../../app/session.ts";
import { counted, joined } from "../../app/words.ts";
import { useQuery } from "../../data/cache.ts";
import { ActionButton } from "../../ui/action-button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useDraft } from "../../ui/draft.ts";
import { NumberField, TextArea } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { payoutsQuery, type Shown } from "../queries.ts";
import { changeContest, contestsOf, type NamedContest, promisedBy } from "./contests.ts";

export function Prizes({ tournament }: Shown): JSX.Element {
  const funds = useQuery(payoutsQuery(tournament.id)).value?.events;
  const [editing, setEditing] = useState<{ contest: string; division: string | undefined }>();
  const { currency } = tournament.rules;
  const contests = contestsOf(tournament);
  const edited = contests.find(({ name }) => name === editing?.contest);
  return (
    <div class="cards">
      {contests.map(({ name, rules }) => {
        const lists = [{ name: undefined, prizes: rules.prizes }, ...rules.divisions];
        const fund = funds?.find((own) => own.name === name)?.fund;
        const promised = promisedBy(rules);
        return (
          <section key={name} class="card stack">
            <h2>{name}</h2>
            {fund !== undefined && (
              <p class={promised > fund ? "caution" : "muted"}>
                The fund is {formatMoney(fund, currency)}, and the lists pay {formatMoney(promised, currency)}.
                {fund === 0 && " Set the fees under Rules."}
              </p>
            )}
            <ul class="rows small">
              {lists.map(({ name: division, prizes }) => (
                <li key={division ?? ""}>
                  <span>
                    <b>{division ?? "The whole field"}</b> <small class="muted">{summaryOf(prizes, currency)}</small>
                  </span>
                  <button
                    type="button"
                    aria-label={`Edit the prizes of ${division ?? name}`}
                    onClick={() => setEditing({ contest: name, division })}
                  >
                    Edit
                  </button>
                </li>
              ))}
            </ul>
          </section>
        );
      })}
      {edited && (
        <PrizeDialog
          tournament={tournament}
          contest={edited}
          division={editing?.division}
          onClose={() => setEditing(undefined)}
        />
      )}
    </div>
  );
}

function summaryOf(prizes: readonly Cents[], currency: Currency): string {
  if (prizes.length === 0) return "no prizes";
  const first = prizes.slice(0, 5).map((prize) => formatMoney(prize, currency));
  return `${counted(prizes.length, "prize")}: ${joined(...first)}${prizes.length > 5 ? " …" : ""}`;
}

interface DialogProps {
  readonly tournament: Tournament;
  readonly contest: NamedContest;
  readonly division: string | undefined;
  onClose(): void;
}

function PrizeDialog({ tournament, contest, division, onClose }: DialogProps): JSX.Element {
  const { rules, event, list } = contest;
  const { currency } = tournament.rules;
  const asLines = (prizes: readonly Cents[]): string => prizes.map((prize) => plainAmount(prize, currency)).join("\n");
  const title = `Prizes of ${division ?? contest.name}`;
  const draft = useDraft({
    key: `prizes ${event ?? list} ${division}`,
    title,
    stored: { text: asLines((rules.divisions.find(({ name }) => name === division) ?? rules).prizes) },
    etag: tournament.etag,
  });
  const { value: text, onChange: setText } = draft.field("text");
  const [ratio, setRatio] = useState<number | null>(5);
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  const amounts = lines.map((line) => parseAmount(line, currency));

  async function propose(): Promise<void> {
    const { prizes } = await api().tournaments.proposePrizes(tournament.id, {
      event,
      list,
      division,
      ratio: ratio ?? undefined,
    });
    if (prizes.length === 0)
      throw new Error("There is no fund to share yet. Set the entry fee under Rules, and add the entries.");
    setText(asLines(prizes));
  }
  function save(api: Client): Promise<unknown> {
    const wrong = amounts.indexOf(null);
    if (wrong >= 0)
      throw new Error(
        `The ${ordinal(wrong + 1)} prize is "${lines[wrong]}". Write one amount a line, such as ${plainAmount(12550, currency)}.`,
      );
    const prizes = amounts.filter((amount) => amount !== null);
    const divisions = rules.divisions.map((own) => (own.name === division ? { ...own, prizes } : own));
    return changeContest(api, tournament.id, contest, division === undefined ? { prizes } : { divisions });
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="actions lane-choice">
        <NumberField label="Entries for each prize" value={ratio} min={1} max={100} onChange={setRatio} />
        <ActionButton label="Propose a list" situation={ratio} onPress={propose} />
      </div>
      <Form submit="Save the prizes" draft={draft} onSubmit={save} onSaved={onClose}>
        <TextArea label="One amount a line, from first place down" rows={8} value={text} onChange={setText} />
        <p class="muted">In all: {formatMoney(sum(amounts.filter((amount) => amount !== null)), currency)}</p>
      </Form>
    </Dialog>
  );
}
