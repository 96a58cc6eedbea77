const DIALOG = "dialog[open]";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export const PICTURES = {
  "open-lane": {
    path: "/",
    async prepare(page) {
      await page.locator('.lane-tile[data-standing="free"] > button').first().click();
      await page.getByRole("button", { name: /^Open lane \d+$/ }).click();
      await page.getByRole("combobox", { name: "Bowler 1" }).fill("Ann");
      await page.getByRole("combobox", { name: "Bowler 2" }).fill("Ben");
      await page.getByRole("heading", { name: /^Open lane/ }).click();
    },
    crop: DIALOG,
  },
  console: { path: "/lanes/1", width: 1000, height: 700 },
  bill: {
    path: "/?details=1",
    async prepare(page) {
      await press(page, "Close lane 1");
      await page.getByRole("radio", { name: "Cash" }).check();
    },
    crop: DIALOG,
  },
  bookings: { path: "/bookings", width: 1366, height: 860 },
};
