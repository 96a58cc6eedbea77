export const PICTURES = {
  "home-connect": {
    path: "/settings?tab=self-scoring",
    height: 900,
    async prepare(page) {
      await page.getByRole("button", { name: "Connect a board or a camera" }).click();
      await page.getByLabel("The board's port").fill("COM3");
      await page.getByLabel("The camera's address or device").fill("http://192.168.1.30/snapshot.jpg");
    },
    crop: "dialog[open]",
  },
  "home-marks": {
    path: "/lanes/2/camera",
    width: 760,
    height: 800,
    prepare: (page) => page.getByRole("button", { name: "Adjust the marks" }).click(),
    crop: "main section.card",
  },
  // Somebody walks in front of the demo's camera at every sixth ball.
  "home-question": {
    path: "/lanes/2",
    prepare: (page) => page.locator("dialog.asking img").waitFor({ timeout: 180_000 }),
    crop: "dialog.asking",
  },
};
