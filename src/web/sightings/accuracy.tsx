import "./sightings.css";
import type { JSX } from "preact";
import type { CorrectedBall } from "../../protocol/schemas/lane/sightings.ts";
import { api } from "../app/session.ts";
import { counted, momentName } from "../app/words.ts";
import { useQuery } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";

/** How often a lane read its pins rightly, and for the staff the balls that it had wrong. A page that follows the lane keeps it fresh. */
export function Accuracy({ lane }: { readonly lane: number }): JSX.Element | null {
  const { value } = useQuery({
    key: [...subjects.lanes, lane, "accuracy"],
    read: async () => ({ lane, ...(await api().sightings.accuracy(lane)) }),
  });
  if (value?.lane !== lane || value.games === 0) return null;
  const { games, scored, asked, corrected } = value;
  const [unasked, questions] = [scored.right + scored.wrong, asked.right + asked.wrong];
  const [right, all] = [scored.right + asked.right, unasked + questions];
  return (
    <div class="accuracy">
      <p>
        {/* Rounded down, so that one wrong ball in a thousand is not 100%. */}
        <b>{`Right on ${right} of ${counted(all, "ball")} (${Math.floor((100 * right) / all)}%)`}</b>
        {games === 1 ? " in the last game." : ` in the last ${games} games.`}
      </p>
      <p class="muted">
        {`Scored without asking: ${unasked}, of which ${scored.wrong} corrected. Asked about: ${questions}, of which ${asked.wrong} corrected.`}
      </p>
      {corrected.length > 0 && (
        <details>
          <summary>Corrected balls</summary>
          <ul class="corrected-balls">
            {corrected.map((ball) => (
              <li key={ball.id}>
                {ball.picture && <img src={ball.picture} alt="The pins after this ball" loading="lazy" />}
                <a href={`/watch/${ball.gameId}`}>{`${momentName(ball.at)}, frame ${ball.frame}`}</a>: {fateOf(ball)}
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

function fateOf({ read, pins }: CorrectedBall): string {
  const first = read === null ? "asked about" : `read as ${read}`;
  if (pins === null) return `${first}, and taken back`;
  return pins === read ? `${first}, with the wrong pins` : `${first}, and corrected to ${pins}`;
}
