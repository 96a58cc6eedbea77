import { commands as backups } from "./backup-commands.ts";
import { tournamentCommands as binned } from "./commands/bin.ts";
import { commands as money } from "./money-commands.ts";
import { commands as pots } from "./pot-commands.ts";
import { commands as tournaments } from "./tournament-commands.ts";

const FILES = import.meta.glob("./commands/*.ts", { eager: true });
const listed = (tables) =>
  tables.flatMap((table) => Object.entries(table)).map(([name, command]) => ({ name, ...command }));

/**
 * Every file in `commands/` exports a table of `{ weight, run }`. Each write operation needs an entry under its
 * OpenAPI name, and an entry under any other name is one more way to use them.
 *
 * `run` is given:
 * - `pinfall`, the public client, and `classic`, which posts to a classic route;
 * - `house`, all that could be read before this step, which others in the same commit may have changed since;
 * - `dice`, and `any` for choosing a game, a lane or a name. Use them before the first `await`, so that a seed replays;
 * - `afterwards`, which takes a check of the house to make if the command had its step to itself.
 *
 * It returns the promise of its requests, or something false if it has nothing to do. It need not be legal.
 */
export const COMMANDS = listed(Object.values(FILES).map(({ commands }) => commands));

/** A tournament's day has commands of its own, and shares those of games, lanes and bowlers. */
export const TOURNAMENT_COMMANDS = listed([tournaments, binned]);
export const SHARED_COMMANDS = listed(
  ["games", "lanes", "bowlers", "bin", "sightings"].map((name) => FILES[`./commands/${name}.ts`].commands),
);

/** Side pots are played among all the others. */
export const POT_COMMANDS = listed([pots]);

/** And backups, whose commands have `isAlone`, since each needs a step to itself. */
export const BACKUP_COMMANDS = listed([backups]);

/** So is a book kept. */
export const MONEY_COMMANDS = listed([money]);
