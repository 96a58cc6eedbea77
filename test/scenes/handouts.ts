export async function always({ leagues }, example) {
  await leagues.create(example("createLeague"));
}
