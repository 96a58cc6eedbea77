import type { JSX } from "preact";
import { counted, momentName } from "../app/words.ts";
import { useQuery } from "../data/cache.ts";
import { leagueHistoryQuery } from "../data/queries.ts";
import { Loading } from "../ui/notice.tsx";
import type { TabProps } from "./tab.ts";

/** Of what was saved together, such as a new team and its schedule, the rest is folded away. */
const MOST_SHOWN = 3;

export function LeagueHistory({ league }: TabProps): JSX.Element {
  const { value, error } = useQuery(leagueHistoryQuery(league.id));
  if (!value) return <Loading error={error} />;
  const byMoment = new Map<string, { at: string; madeBy: string | undefined; summaries: string[] }>();
  for (const { at, madeBy, summary } of value.changes) {
    const moment = `${at} ${madeBy ?? ""}`;
    const together = byMoment.get(moment) ?? { at, madeBy, summaries: [] };
    together.summaries.push(summary);
    byMoment.set(moment, together);
  }
  const paragraphs = (summaries: string[]): JSX.Element[] =>
    summaries.map((summary, index) => <p key={index}>{summary}</p>);
  return (
    <ol class="card history">
      {[...byMoment].reverse().map(([moment, { at, madeBy, summaries }]) => {
        const shown = summaries.length > MOST_SHOWN ? 1 : summaries.length;
        return (
          <li key={moment}>
            <time class="muted">{momentName(at)}</time>
            {madeBy && <span class="muted"> · {madeBy}</span>}
            {paragraphs(summaries.slice(0, shown))}
            {shown < summaries.length && (
              <details>
                <summary>{counted(summaries.length - shown, "more change")}</summary>
                {paragraphs(summaries.slice(shown))}
              </details>
            )}
          </li>
        );
      })}
    </ol>
  );
}
