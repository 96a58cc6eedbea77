import type { JSX } from "preact";
import { formatMoney } from "../../competition/currency.ts";
import type { PotBracket } from "../../protocol/schemas/pots.ts";
import { RunningScore } from "../app/running-score.tsx";
import type { RunningScores } from "./running.ts";

type Match = PotBracket["rounds"][number]["matches"][number];

interface Props {
  readonly bracket: PotBracket;
  /** The bowler whose way through it is picked out. */
  readonly own?: number | undefined;
  readonly running: RunningScores;
}

export function Bracket({ bracket, own, running }: Props): JSX.Element {
  return (
    <section class="pot-bracket" aria-label={bracket.name}>
      <h3>
        {bracket.name} <span class="muted">{own === undefined ? winnersOf(bracket) : fateOf(bracket, own)}</span>
      </h3>
      <div class="pot-rounds">
        {bracket.rounds.map(({ game, matches }) => (
          <div key={game} class="pot-round">
            <small class="muted">Game {game}</small>
            {matches.map((match, index) => (
              <div key={index} class="pot-slot">
                <MatchBox match={match} game={game} own={own} running={running} />
              </div>
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}

interface MatchProps extends Omit<Props, "bracket"> {
  readonly match: Match;
  readonly game: number;
}

function MatchBox({ match: { bowlers, why }, game, own, running }: MatchProps): JSX.Element {
  function soFar({ bowlerId, handicap }: Match["bowlers"][number]): JSX.Element | null {
    const now = running.get(bowlerId);
    return now?.game === game ? <RunningScore score={{ ...now, pins: now.pins + handicap }} /> : null;
  }
  return (
    <div class="pot-match">
      {bowlers.map((bowler) => (
        <p key={bowler.bowlerId} data-own={bowler.bowlerId === own || undefined} data-won={String(bowler.won)}>
          <span title={bowler.name}>{bowler.name}</span> <span>{bowler.score ?? soFar(bowler)}</span>
        </p>
      ))}
      {[0, 1].slice(bowlers.length).map((place) => (
        <p key={place} class="muted">
          …
        </p>
      ))}
      {why && <small class="muted">{why}</small>}
    </div>
  );
}

function winnersOf({ prizes }: PotBracket): string {
  const winners = prizes.filter(({ place }) => place === 1).map(({ name }) => name);
  return winners.length > 0 ? `Won by ${winners.join(" and ")}` : "";
}

function fateOf({ prizes, alive, rounds, currency }: PotBracket, own: number): string {
  const won = prizes.find(({ bowlerId, prize }) => bowlerId === own && prize > 0);
  if (won) return `${won.place === 1 ? "Won" : "Runner-up"}: ${formatMoney(won.prize, currency)}`;
  if (!alive.includes(own)) return "Out";
  const latest = rounds
    .flatMap(({ matches }) => matches)
    .findLast(({ bowlers }) => bowlers.some(({ bowlerId }) => bowlerId === own));
  const others = latest?.bowlers.filter(({ bowlerId }) => bowlerId !== own).map(({ name }) => name) ?? [];
  return others.length > 0 ? `Faces ${others.join(" and ")}` : "Waits for an opponent";
}
