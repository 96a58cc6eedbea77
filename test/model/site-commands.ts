import { scratch } from "../support/scratch.ts";
import { expectWholeSite } from "../support/sites.ts";

/** For either kind of competition. `on` makes a command of a function of the site's calls and an id. */
export const siteCommands = (Kind, on) => ({
  [`choose${Kind}SiteFolder`]: on((site, id, dice) => site.chooseFolder(id, dice.pick([null, scratch(), "nowhere"]))),
  [`mark${Kind}Published`]: on(async (site, id) => site.markPublished(id, (await site.get(id)).edition)),
  [`publish${Kind}`]: {
    isAlone: true,
    ...on(async (site, id) => {
      const folder = scratch();
      await site.chooseFolder(id, folder);
      await site.publish(id);
      expectWholeSite(folder);
    }),
  },
});
