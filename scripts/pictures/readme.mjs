export const PICTURES = {
  desk: { path: "/?details=1", width: 1366, height: 768 },
  display: { path: "/lanes/1/display", width: 1280, height: 720 },
  standings: { path: "/leagues/1/sheet?week=4", width: 880, height: 495 },
  tournament: {
    path: "/tournaments/1",
    width: 1024,
    height: 576,
    prepare: (page) => page.getByText("Morning shoot-out", { exact: true }).click(),
  },
};
