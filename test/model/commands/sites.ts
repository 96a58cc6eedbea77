import { siteCommands } from "../site-commands.ts";
import { onLeague } from "./leagues.ts";

export const commands = siteCommands("League", (run) =>
  onLeague(1, ({ pinfall, dice }, { id }) => run(pinfall.leagueSite, id, dice)),
);
