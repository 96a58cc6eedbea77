export const PICTURES = {
  console: { path: "/lanes/1", width: 1180, height: 820 },
  bookings: { path: "/bookings", width: 1366, height: 860 },
};
