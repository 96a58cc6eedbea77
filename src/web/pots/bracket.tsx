import type { JSX } from "preact";
import { formatMoney } from "../../competition/money.ts";
import type { PotBracket } from "../../protocol/schemas/pots.ts";

type Match = PotBracket["rounds"][number]["matches"][number];

interface Props {
  readonly bracket: PotBracket;
  /** The bowler whose way through it is picked out. */
  readonly own?: number | undefined;
}

export function Bracket({ bracket, own }: Props): JSX.Element {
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
                <MatchBox match={match} own={own} />
              </div>
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}

function MatchBox({
  match: { bowlers, why },
  own,
}: {
  readonly match: Match;
  readonly own: number | undefined;
}): JSX.Element {
  return (
    <div class="pot-match">
      {bowlers.map(({ bowlerId, name, score, won }) => (
        <p key={bowlerId} data-own={bowlerId === own || undefined} data-won={String(won)}>
          <span title={name}>{name}</span> <span>{score}</span>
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

function fateOf({ prizes, alive, rounds }: PotBracket, own: number): string {
  const won = prizes.find(({ bowlerId, prize }) => bowlerId === own && prize > 0);
  if (won) return `${won.place === 1 ? "Won" : "Runner-up"}: ${formatMoney(won.prize)}`;
  if (!alive.includes(own)) return "Out";
  const latest = rounds
    .flatMap(({ matches }) => matches)
    .findLast(({ bowlers }) => bowlers.some(({ bowlerId }) => bowlerId === own));
  const others = latest?.bowlers.filter(({ bowlerId }) => bowlerId !== own).map(({ name }) => name) ?? [];
  return others.length > 0 ? `Faces ${others.join(" and ")}` : "Waits for an opponent";
}
