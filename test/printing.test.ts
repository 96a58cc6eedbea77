import { extractText, getDocumentProxy } from "unpdf";
import { describe, expect, it } from "vitest";
import { MoneyTerms } from "../src/protocol/schemas/league/money.ts";
import { DESK_KEY, house } from "./support/house.ts";
import { DOUBLES } from "./support/leagues.ts";

const MASTHEAD = {
  sanction: "123456",
  officers: [{ title: "President", name: "Ann Lee" }],
  message: { week: 1, text: "Fees are <b>due</b>.\r\nBring a friend." },
};

async function pdfAt(url, path, headers = {}) {
  const reply = await fetch(`${url}/api/v1/leagues/1/${path}`, { headers });
  expect(reply.headers.get("content-type")).toBe("application/pdf");
  const bytes = new Uint8Array(await reply.arrayBuffer());
  const source = Buffer.from(bytes).toString("latin1");
  const pdf = await getDocumentProxy(bytes);
  return { source, pages: (await extractText(pdf)).text, size: (await pdf.getPage(1)).view.slice(2).map(Math.round) };
}

async function afterOneWeek(options) {
  const pinfall = await house(options);
  await pinfall.leagues.create(DOUBLES);
  for (const [team, { roster }] of DOUBLES.teams.entries()) {
    const lines = roster.map((bowler, slot) => ({ bowler, slot: slot + 1, games: [150 + team, 160] }));
    await pinfall.leagues.typeScores(1, 1, team + 1, { lines });
  }
  return pinfall;
}

describe("the weekly sheet as a PDF", () => {
  it("has the standings, on either paper, and no link", async () => {
    const { url } = await afterOneWeek();
    const letter = await pdfAt(url, "sheet.pdf");
    // Reds knocked down 620 pins, and have a handicap of 90 in each of two games.
    expect(letter.pages[0]).toMatch(/1 Reds \d 0 100\.0 800/);
    expect(letter.size).toEqual([612, 792]);
    expect(letter.source).not.toContain("/URI");
    expect((await pdfAt(url, "sheet.pdf?paper=a4")).size).toEqual([595, 842]);
  });

  it("has every letter of names in many scripts, and only the fonts that they need", async () => {
    const names = [
      "Łukasz Żółć",
      "Nguyễn Thị",
      "Дмитрий",
      "Γιώργος",
      "髙橋さくら",
      "王伟",
      "陳怡君",
      "김민준",
      "שרה",
      "محمد",
    ];
    const { url, leagues } = await house();
    const teams = [0, 5].map((from) => ({ name: `Team ${from}`, roster: names.slice(from, from + 5) }));
    await leagues.create({ name: "World", weeks: 2, teams });
    const { pages, source } = await pdfAt(url, "sheet.pdf");
    const drawn = pages.join("").normalize("NFKC");
    for (const letter of names.join("")) expect(drawn).toContain(letter);
    expect(source).not.toContain("noto-sans-thai");
    expect(source.length).toBeLessThan(100_000);
  });

  it("runs a long table on to the next page, and loses no row", async () => {
    const { url, leagues } = await house();
    const teams = Array.from({ length: 80 }, (_, team) => ({ name: `T${team}x`, roster: [`B${team}x`] }));
    await leagues.create({ name: "Singles", weeks: 2, teams });
    const { pages } = await pdfAt(url, "sheet.pdf");
    expect(pages[1]).toContain("Place Team Won Lost");
    // In the standings, in the next night's lanes, and over its roster.
    for (const { name } of teams) expect(pages.join("\n").split(name).length - 1).toBe(3);
  });
});

describe("the head of the sheet", () => {
  it("carries the house, the officers, the sanction number and the week's message", async () => {
    const { url, get, leagues, settings } = await afterOneWeek();
    await pdfAt(url, "sheet.pdf");
    await settings.change({ name: "Elm Lanes" });
    await leagues.changeMasthead(1, MASTHEAD);
    const head = "Elm Lanes · Sanction number 123456\nPresident: Ann Lee\nFees are <b>due</b>.\nBring a friend.";
    expect((await pdfAt(url, "sheet.pdf")).pages[0]).toContain(head);
    const { body } = await get("/leagues/1/sheet");
    expect(body).toContain("Fees are &#60;b&#62;due");
    expect(body).not.toContain("href");
  });

  it("keeps a message to its own week, and what a change does not name", async () => {
    const { leagues } = await afterOneWeek();
    await leagues.changeMasthead(1, MASTHEAD);
    await leagues.changeMasthead(1, { house: "Oak Bowl" });
    const { sanction, officers } = MASTHEAD;
    expect((await leagues.sheet(1, 2)).masthead).toEqual({ house: "Oak Bowl", sanction, officers, message: "" });
  });
});

it("prints a recap sheet for each pair", async () => {
  const { url } = await afterOneWeek();
  const { pages } = await pdfAt(url, "recaps.pdf?week=2");
  expect(pages).toEqual([expect.stringMatching(/Week 2.*Lanes 1-2.*Ann 150 50.*Captain's signature/s)]);
});

it("prints a statement for each bowler, for the officers alone", async () => {
  const { url, money } = await afterOneWeek({ key: DESK_KEY });
  await money.setTerms(1, MoneyTerms.examples[0]);
  const asDesk = { authorization: `Bearer ${DESK_KEY}` };
  expect((await pdfAt(url, "money/statements.pdf", asDesk)).pages).toHaveLength(4);
  expect((await pdfAt(url, "money/statements.pdf?bowlerId=2", asDesk)).pages).toEqual([expect.stringContaining("Ben")]);
  expect((await fetch(`${url}/api/v1/leagues/1/money/statements.pdf`)).status).toBe(401);
});
