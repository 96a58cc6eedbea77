import "./publishing.css";
import type { JSX } from "preact";
import { MAX_MESSAGE_LENGTH, MAX_NAME_LENGTH, MAX_OFFICERS } from "../../protocol/limits.ts";
import type { Masthead } from "../../protocol/schemas/publishing.ts";
import { useHouse } from "../app/session.ts";
import { useQuery } from "../data/cache.ts";
import { sheetQuery } from "../data/queries.ts";
import { PdfLinks } from "../handouts/pdf-links.tsx";
import type { TabProps } from "../league/tab.ts";
import { useDraft } from "../ui/draft.ts";
import { TextArea, TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Loading } from "../ui/notice.tsx";
import { SiteCard } from "./site-card.tsx";

type Officer = Masthead["officers"][number];

const USUAL_TITLES = ["President", "Vice president", "Secretary", "Treasurer"];

/** How the latest sheet gets to the bowlers. */
export function Publish({ league }: TabProps): JSX.Element {
  const { value, error } = useQuery(sheetQuery(league.id, undefined));
  if (!value) return <Loading error={error} />;
  const { week } = value.sheet;
  return (
    <>
      <section class="card stack">
        <h2>{week === 0 ? "The sheet before week 1" : `The sheet of week ${week}`}</h2>
        <MessageForm league={league} week={week} text={value.masthead.message} />
        <div class="actions">
          <PdfLinks path={`/leagues/${league.id}/sheet.pdf`} query={{}} />
        </div>
      </section>
      <SiteCard whose={{ kind: "league", id: league.id }} />
      <section class="card stack">
        <h2>On every sheet</h2>
        <DetailsForm league={league} masthead={value.masthead} />
      </section>
    </>
  );
}

function MessageForm({ league, week, text }: TabProps & { readonly week: number; readonly text: string }): JSX.Element {
  const draft = useDraft({ key: `message-${week}`, title: "The week's message", stored: { text }, etag: league.etag });
  return (
    <Form
      submit="Save the message"
      draft={draft}
      onSubmit={(api) => api.leagues.changeMasthead(league.id, { message: { week, ...draft.values } })}
    >
      <TextArea label="A message for the week" rows={3} maxLength={MAX_MESSAGE_LENGTH} {...draft.field("text")} />
    </Form>
  );
}

function DetailsForm({ league, masthead }: TabProps & { readonly masthead: Masthead }): JSX.Element {
  const { message: _, ...stored } = masthead;
  const draft = useDraft({ key: "masthead", title: "The head of the sheet", stored, etag: league.etag });
  const { value: officers, onChange: setOfficers } = draft.field("officers");
  const ownHouse = useHouse().value?.name ?? undefined;
  const nextTitle = USUAL_TITLES.find((usual) => officers.every(({ title }) => title !== usual)) ?? "";
  return (
    <Form
      submit="Save for every sheet"
      draft={draft}
      onSubmit={(api) => api.leagues.changeMasthead(league.id, draft.changes)}
    >
      <div class="masthead-row">
        <TextField label="House" placeholder={ownHouse} maxLength={MAX_NAME_LENGTH} {...draft.field("house")} />
        <TextField label="Sanction number" maxLength={MAX_NAME_LENGTH} {...draft.field("sanction")} />
      </div>
      {officers.map((officer, index) => (
        <OfficerFields
          key={index}
          officer={officer}
          onChange={(changed) => setOfficers(changed ? officers.with(index, changed) : officers.toSpliced(index, 1))}
        />
      ))}
      <div class="actions">
        <button
          type="button"
          disabled={officers.length >= MAX_OFFICERS}
          onClick={() => setOfficers([...officers, { title: nextTitle, name: "" }])}
        >
          Add an officer
        </button>
      </div>
    </Form>
  );
}

function OfficerFields({
  officer,
  onChange,
}: {
  readonly officer: Officer;
  onChange(officer?: Officer): void;
}): JSX.Element {
  const limits = { required: true, maxLength: MAX_NAME_LENGTH };
  return (
    <div class="masthead-row">
      <TextField
        label="Office"
        {...limits}
        suggestions={USUAL_TITLES}
        value={officer.title}
        onChange={(title) => onChange({ ...officer, title })}
      />
      <TextField label="Name" {...limits} value={officer.name} onChange={(name) => onChange({ ...officer, name })} />
      <button type="button" class="quiet" aria-label="Remove this officer" onClick={() => onChange()}>
        ✕
      </button>
    </div>
  );
}
