import { existsSync, readdirSync, readFileSync } from "node:fs";
import { marked } from "marked";
import { describe, expect, it } from "vitest";
import { renderGuide, targetOf } from "../scripts/manual/render.mjs";
import { GUIDE_OF_PAGE, GUIDE_OF_TAB } from "../src/protocol/help.ts";

const filesIn = (folder) => readdirSync(folder).map((name) => `${folder}/${name}`);
const GUIDES = filesIn("docs").filter((file) => file.endsWith(".md"));
const PAGES = [...readdirSync(".").filter((file) => file.endsWith(".md")), ...GUIDES];

const read = (page) => readFileSync(page, "utf8");

/** The files that a page's links and pictures name. */
function targetsIn(page) {
  const targets = [];
  marked.walkTokens(marked.lexer(read(page)), ({ href }) => {
    if (href !== undefined) targets.push({ href, ...targetOf(page, href) });
  });
  return targets.filter(({ file }) => file !== undefined);
}

function leadsSomewhere({ file, hash }) {
  if (!existsSync(file)) return false;
  return !hash || renderGuide(file, read(file), () => undefined).headings.some(({ anchor }) => `#${anchor}` === hash);
}

describe("the manual", () => {
  it.each(PAGES)("%s: every link, anchor and picture leads somewhere", (page) => {
    const broken = targetsIn(page).filter((target) => !leadsSomewhere(target));
    expect(broken.map(({ href }) => href)).toEqual([]);
  });

  it("lists every page in its contents", () => {
    const listed = ["docs/README.md", ...targetsIn("docs/README.md").map(({ file }) => file)];
    expect(GUIDES.filter((page) => !listed.includes(page))).toEqual([]);
  });

  it("shows every picture that it keeps", () => {
    const shown = PAGES.flatMap(targetsIn).map(({ file }) => file);
    expect(filesIn("docs/images").filter((picture) => !shown.includes(picture))).toEqual([]);
  });

  it("has the page that each Help link opens", () => {
    const names = [GUIDE_OF_PAGE, ...Object.values(GUIDE_OF_TAB)].flatMap(Object.values).filter(Boolean);
    expect(names.filter((name) => !GUIDES.includes(`docs/${name}.md`))).toEqual([]);
  });
});

describe("a guide in the product", () => {
  const publish = (file) => (file.startsWith("docs/") ? `/carried/${file}` : undefined);
  const render = (markdown) => renderGuide("docs/desk.md", `# Desk\n\n${markdown}`, publish);

  it("has GitHub's anchors", () => {
    const { headings } = render("## A lane's `--key`, & *more*\n## Again\n### Again\n## Desk\n## 1. Café");
    expect(headings.map(({ anchor }) => anchor)).toEqual([
      "desk",
      "a-lanes---key--more",
      "again",
      "again-1",
      "desk-1",
      "1-café",
    ]);
  });

  it.each([
    ["[a](bills.md#rates)", '<a href="/guides/bills#rates">a</a>'],
    ["[a](#again)", '<a href="/guides/desk#again">a</a>'],
    ["[a](README.md)", '<a href="/guides">a</a>'],
    ["[a](../README.md)", '<a href="/guides/about">a</a>'],
    ["[a](examples/games.csv)", '<a href="/carried/docs/examples/games.csv" download="games.csv">a</a>'],
    ["[a](../src/cli/main.ts)", "a"],
    ["![a](images/desk.png)", '<img src="/carried/docs/images/desk.png" alt="a">'],
    ["![a](https://example.com/badge.png)", "a"],
    ["Type <name>", "Type &#60;name&#62;"],
  ])("shows %s as %s", (markdown, html) => {
    expect(render(markdown).html).toBe(`<p>${html}</p>\n`);
  });
});
