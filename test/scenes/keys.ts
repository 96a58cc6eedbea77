export async function always({ keys }) {
  await keys.issue({ lane: 1 });
}
