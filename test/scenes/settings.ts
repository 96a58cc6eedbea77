import { pngUrl } from "../support/pictures.ts";

export const getLogo = (pinfall) => pinfall.settings.change({ logo: pngUrl(2, 2) }).then(() => {});
