export async function always({ leagues }, example) {
  await leagues.create(example("createLeague"));
}

export async function takeBackWeek({ thisWeek }, example) {
  await thisWeek.import(1, 1, example("importWeek"));
}
