const button = (page, name) => page.getByRole("button", { name, exact: true });

async function type(page, scores) {
  for (const score of scores.split(" ")) await page.keyboard.type(`${score}\n`);
}

export const PICTURES = {
  "secretary-new-league": {
    path: "/leagues?make=new",
    width: 900,
    height: 900,
    async prepare(page) {
      await page.getByLabel("Name", { exact: true }).fill("Tuesday Doubles");
      await page.getByLabel("Date of week 1").fill("2026-09-08");
      await page.getByLabel("Teams", { exact: true }).fill("2");
      await page.getByLabel("Bowlers a team").fill("2");
      await page.getByRole("textbox", { name: "Team 1" }).fill("Reds");
      for (const text of ["Ann", "150", "Ben", "140", "Blues", "Cy", "160", "Dee"]) {
        await page.keyboard.press("Tab");
        await page.keyboard.type(text);
      }
      await page.getByRole("heading", { name: "New league" }).click();
    },
    crop: "main form",
  },
  "secretary-week": { path: "/leagues/1/secretary?week=4", width: 900, height: 700, crop: "main" },
  "secretary-scores": {
    path: "/leagues/1/secretary?week=6",
    height: 1100,
    async prepare(page) {
      await button(page, "Type scores for Alley Cats").click();
      await page.getByRole("dialog").waitFor();
      await type(page, "162 140 171 A A A 155 181 149");
      await button(page, "Add a substitute in slot 4").click();
      await page.keyboard.type("Eli\n138\n152\n144");
    },
    crop: "dialog",
  },
  "secretary-sheet": { path: "/leagues/1/sheet?week=1", width: 880, height: 520 },
};
