import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { LeagueWeek } from "../../../protocol/index.ts";
import type { WeekChecks } from "../../../protocol/schemas/this-week.ts";
import { counted, momentName } from "../../app/words.ts";
import { useQuery } from "../../data/cache.ts";
import { weekChecksQuery } from "../../data/queries.ts";
import { publicationQuery } from "../../publishing/site-card.tsx";
import { ActionButton } from "../../ui/action-button.tsx";
import { goTo } from "../../ui/address.ts";
import { useDraft } from "../../ui/draft.ts";
import { NumberField } from "../../ui/fields.tsx";
import { FormDialog } from "../../ui/form.tsx";
import { Refusal } from "../../ui/notice.tsx";
import { teamWithId } from "../lookups.ts";
import type { DialogProps, TabProps } from "../tab.ts";
import { ImportWeek } from "./import-week.tsx";
import { Waiting } from "./waiting.tsx";

type Unrated = WeekChecks["unrated"][number];

interface Props extends TabProps {
  readonly week: LeagueWeek;
  onType(team: number): void;
}

/** The week's routine in its order: the scores, a look at them, and then the sheet. */
export function WeekSteps({ league, week, onType }: Props): JSX.Element {
  const { value: checks, error } = useQuery(weekChecksQuery(league.id, week.week));
  const [dialog, setDialog] = useState<"import" | Unrated>();
  const close = (): void => setDialog(undefined);
  const { unrated = [], unlikely = [], imports = [] } = checks ?? {};
  const isIn = week.begun && week.awaited.length === 0;
  const following = league.weeks[week.week];
  const isClear = isIn && checks !== undefined && unrated.length + unlikely.length === 0;
  return (
    <section class="card stack" aria-label="The week's steps">
      <ol class="week-steps">
        <Step title="Enter the scores" isDone={isIn}>
          <Item
            text={
              isIn
                ? "All the scores are in."
                : `Scores are missing for ${counted(week.awaited.length, "team")}. Type them below, or import a file.`
            }
          >
            <button type="button" onClick={() => setDialog("import")}>
              Import this week
            </button>
          </Item>
          <Waiting league={league} week={week} />
          {imports.map(({ id, fileName, at, teams }) => (
            <Item
              key={id}
              text={`${fileName ?? "A file"}: ${counted(teams.length, "team")}, imported ${momentName(at)}`}
            >
              <ActionButton
                label="Take back"
                spoken={`Take back ${fileName ?? "the import"}`}
                warning="Its scores go, and those that it replaced come back."
                onPress={(api) => api.thisWeek.takeBack(league.id, week.week, id)}
              />
            </Item>
          ))}
        </Step>
        <Step title="Check them" isDone={isClear}>
          {unrated.map((bowler) => (
            <Item
              key={bowler.bowlerId}
              text={`${bowler.bowler} bowled for ${teamWithId(league, bowler.team).name} without an average.`}
            >
              <button type="button" aria-label={`Give ${bowler.bowler} an average`} onClick={() => setDialog(bowler)}>
                Give an average
              </button>
            </Item>
          ))}
          {unlikely.map(({ bowlerId, bowler, team, game, score, average }) => (
            <Item
              key={`${bowlerId} ${game}`}
              text={`${bowler}'s ${score} in game ${game} is unlikely${average === null ? "" : ` for an average of ${average}`}.`}
            >
              <button type="button" aria-label={`Check ${bowler}'s game ${game}`} onClick={() => onType(team)}>
                Check it
              </button>
            </Item>
          ))}
          {checks && unrated.length + unlikely.length === 0 && (
            <p class="muted">
              {week.begun ? "Nothing looks odd." : "New bowlers and unlikely scores will be listed here."}
            </p>
          )}
          <Refusal error={error} />
        </Step>
        <PublishStep league={league} week={week} />
      </ol>
      {isIn && following && (
        <div class="actions small">
          <button type="button" onClick={() => goTo({ week: following.week })}>
            Go on to week {following.week}
          </button>
        </div>
      )}
      {dialog === "import" && <ImportWeek league={league} week={week.week} onClose={close} />}
      {typeof dialog === "object" && <AverageDialog league={league} bowler={dialog} onClose={close} />}
    </section>
  );
}

/** Only the latest sheet is published, so a later week's page points back to one that has not gone out. */
function PublishStep({ league, week }: Omit<Props, "onType">): JSX.Element {
  const { value: publication } = useQuery(publicationQuery({ kind: "league", id: league.id }));
  const { latestWeek } = league;
  const isOut = publication?.isCurrent === true;
  const isAhead = week.week > latestWeek;
  if (!publication || latestWeek === 0 || (isAhead && isOut)) {
    return (
      <Step title="Publish" isDone={false}>
        {publication && <p class="muted">The sheet can go out once the scores are in.</p>}
      </Step>
    );
  }
  const fate = isOut ? "is published" : publication.publishedAt ? "has changes to publish" : "is not published yet";
  return (
    <Step title="Publish" isDone={isOut}>
      <Item text={`The sheet of week ${latestWeek} ${fate}.`}>
        {isAhead && (
          <button type="button" onClick={() => goTo({ week: latestWeek })}>
            Look at week {latestWeek}
          </button>
        )}
        <button type="button" onClick={() => goTo({ tab: "publish" })}>
          Get the sheet out
        </button>
      </Item>
    </Step>
  );
}

function Step(props: {
  readonly title: string;
  readonly isDone: boolean;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <li data-done={props.isDone || undefined}>
      <h2>{props.title}</h2>
      {props.children}
    </li>
  );
}

function Item({ text, children }: { readonly text: string; readonly children: ComponentChildren }): JSX.Element {
  return (
    <div class="actions small">
      <p>{text}</p>
      {children}
    </div>
  );
}

function AverageDialog({ league, bowler, onClose }: DialogProps & { readonly bowler: Unrated }): JSX.Element {
  const { bowlerId } = bowler;
  const title = `${bowler.bowler}'s average`;
  const draft = useDraft<{ average: number | null }>({ key: `average ${bowlerId}`, title, blank: { average: null } });
  return (
    <FormDialog
      title={title}
      submit="Save"
      draft={draft}
      onSubmit={(api) => api.leagues.enterAverage(league.id, { bowlerId, enteringAverage: draft.values.average })}
      onClose={onClose}
    >
      <NumberField label="Entering average" first required {...draft.field("average")} />
      <p class="muted">If they have none, leave it. The league's rule for a newcomer then gives their handicap.</p>
    </FormDialog>
  );
}
