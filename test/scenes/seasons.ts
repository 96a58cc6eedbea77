export async function always({ leagues }, example) {
  await leagues.create({ ...example("createLeague"), startDate: "2026-01-06" });
}

export async function dropTeam({ seasons }, example) {
  await seasons.addTeam(1, example("addTeam"));
}
