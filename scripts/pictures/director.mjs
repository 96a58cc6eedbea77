const press = (name) => (page) => page.getByRole("button", { name, exact: true }).first().click();

export const PICTURES = {
  "director-entries": { path: "/tournaments/1/director?tab=entries", width: 900, height: 620 },
  "director-prizes": {
    path: "/tournaments/1/director?tab=prizes",
    prepare: press("Edit the prizes of Singles"),
    crop: "dialog[open]",
  },
  "director-scores": { path: "/tournaments/1/director?tab=scores", width: 1100, height: 620 },
  "treasurer-fees": { path: "/leagues/1/treasurer?tab=fees", width: 1100, crop: "main section.card" },
  "treasurer-envelope": {
    path: "/leagues/1/treasurer?tab=night",
    prepare: press("One week each"),
    crop: ".envelopes > section",
  },
  "treasurer-prizes": { path: "/leagues/1/treasurer?tab=prizes", height: 900, crop: "main section.card" },
};
