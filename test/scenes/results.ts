export async function always({ results }) {
  await results.add([{ bowler: "Ann", total: 150, upload: { key: "a-file" } }]);
}

export const previewResults = () => ({ file: Buffer.from("bowler,date,game1,game2\nAnn,2026-03-04,150,160\n") });
