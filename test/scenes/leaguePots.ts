export async function always({ leagues, leaguePots }, example) {
  await leagues.create(example("createLeague"));
  await leaguePots.open(1, example("openLeaguePots"));
}

export const openLeaguePots = ({ leaguePots }) => leaguePots.delete(1, 1);
