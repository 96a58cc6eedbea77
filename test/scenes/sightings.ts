import { see, UNSURE } from "../support/sightings.ts";

async function asked(pinfall) {
  return { id: (await see(pinfall, 1, [7], UNSURE)).id };
}

export { asked as answerSighting, asked as getSightingPicture };
