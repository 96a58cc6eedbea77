export async function always({ keys }) {
  await keys.issue({ lane: 1 });
}

export async function issueOfficialKey({ leagues }, example) {
  await leagues.create(example("createLeague"));
}
