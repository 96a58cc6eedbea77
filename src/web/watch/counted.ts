import { formatScore } from "../../league/score-text.ts";
import type { Game, Player } from "../../protocol/index.ts";
import type { CountedGame } from "../../protocol/schemas/league/league-views.ts";

type Side = CountedGame["sides"][number];
type Slot = Side["slots"][number];

/**
 * The lane's balls with the league's names, scores and handicaps. A league keeps tonight's games in step itself,
 * but an older one has the terms that it was bowled on, whatever was corrected since.
 */
export function asCounted(game: Game, counted: CountedGame | null): Game {
  if (!counted || game.onLane) return game;
  const players = game.players.map((player) => {
    const side = player.side === null ? undefined : counted.sides[player.side];
    const place = game.players.filter((other) => other.side === player.side).indexOf(player) + 1;
    const slot = side?.slots.find(({ slot }) => slot === place);
    return side && slot ? countedPlayer(player, side, slot) : player;
  });
  const teams = game.teams.map((team, number) => {
    const side = counted.sides[number];
    const lineup = players.filter((player) => player.side === number);
    return side ? countedTeam(side, lineup) : team;
  });
  return { ...game, players, teams };
}

function countedPlayer(player: Player, side: Side, { name, bowlerId, score, handicap, typed }: Slot): Player {
  const total = score ?? player.total;
  const counted = { ...player, name: name ?? "Vacant", bowlerId, team: side.name, total, handicap };
  if (typed) return { ...counted, complete: true, blind: { kind: "typed", frames: 10, score: total } };
  // A score that was typed on the night may have been taken away since.
  return player.blind?.kind === "typed" ? { ...counted, blind: null } : counted;
}

function countedTeam({ name, total, forfeited }: Side, lineup: readonly Player[]): Game["teams"][number] {
  const handicap = lineup.reduce((sum, player) => sum + player.handicap, 0);
  const soFar = lineup.reduce((sum, player) => sum + player.total, handicap);
  return { name, total: total ?? soFar, handicap, forfeited };
}

/** A sentence for each score that stands in place of the lane's. */
export function typedNotes({ sides }: CountedGame): string[] {
  const notes: string[] = [];
  for (const { name, score, typed, onLane } of sides.flatMap(({ slots }) => slots)) {
    if (!typed) continue;
    const whose = name === null ? "The vacancy's" : `${name}'s`;
    const how = onLane === null ? "typed in" : `typed over the lane's ${inWords(onLane)}`;
    notes.push(`${whose} ${score} was ${how}, and is what the league counts.`);
  }
  return notes;
}

function inWords(score: NonNullable<Slot["onLane"]>): string {
  if (score === "absent") return "absent score";
  return score === "vacant" ? "vacancy" : formatScore(score);
}
