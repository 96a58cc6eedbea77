import type { Holdings } from "../protocol/schemas/backups.ts";
import { counted } from "./words.ts";

export const holdingsInWords = ({ games, bowlers, leagues, tournaments }: Holdings): string =>
  `${counted(games, "game")}, ${counted(bowlers, "bowler")}, ${counted(leagues, "league")} and ${counted(tournaments, "tournament")}`;
