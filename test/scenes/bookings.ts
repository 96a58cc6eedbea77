export async function always({ bookings }) {
  const start = new Date(Date.now() + 30 * 60_000).toISOString();
  await bookings.add({ name: "Okafor", phone: "555 0100", lanes: [9, 10], start, minutes: 60 });
}

export const undoCheckIn = ({ bookings }) => bookings.checkIn(1);
