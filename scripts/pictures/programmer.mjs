async function watchAlice(page) {
  const started = await page.request.post("/games/", { data: { player_names: ["alice", "bob"] } });
  const { id, players } = await started.json();
  for (const pins of [10, 7, 3])
    await page.request.post(`/games/${id}/roll/`, { data: { player_id: players[0].id, pins_knocked_down: pins } });
  await page.goto(`/watch/${id}`);
}

export const PICTURES = {
  "programmer-watch": { path: "/bowlers", width: 900, height: 450, prepare: watchAlice },
  "programmer-reference": {
    path: "/api/v1/docs",
    width: 900,
    height: 640,
    prepare: (page) => page.locator(".opblock-tag").first().waitFor(),
  },
  "bowler-page": { path: "/bowlers/1", width: 1200, height: 800 },
  "bowler-upload": {
    path: "/bowlers",
    async prepare(page) {
      await page.getByRole("button", { name: "Upload a file" }).click();
      await page.getByLabel("File", { exact: true }).setInputFiles("docs/examples/games.csv");
      await page.getByRole("button", { name: "Add 4 games" }).waitFor();
    },
    crop: ".upload",
  },
};
