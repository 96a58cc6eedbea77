export async function always({ leagues, money }, example) {
  await leagues.create(example("createLeague"));
  await money.setTerms(1, example("setMoneyTerms"));
}
