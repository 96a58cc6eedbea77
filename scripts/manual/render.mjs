// Turns a page of the manual into the HTML that the product shows.
import { posix } from "node:path";
import { Marked, Renderer } from "marked";

/** The pages that stand outside docs/, and the contents, are shown under these names. */
const OWN_NAMES = {
  "README.md": "about",
  "CHANGELOG.md": "changelog",
  "CONTRIBUTING.md": "contributing",
  "docs/README.md": "",
};

/** Where the product shows a file of the repository, if the file is a page of the manual. */
function addressOfPage(file) {
  const name = OWN_NAMES[file] ?? /^docs\/([\w-]+)\.md$/.exec(file)?.[1];
  return name === undefined ? undefined : posix.join("/guides", name);
}

/** The file that a link in `page` names, and its anchor. A link to another site names no file. */
export function targetOf(page, href) {
  if (URL.canParse(href)) return {};
  const { pathname, hash } = new URL(href, `file:///${page}`);
  return { file: decodeURIComponent(pathname.slice(1)), hash };
}

const escaped = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const plainText = (tokens) => tokens.map((token) => (token.tokens ? plainText(token.tokens) : token.text)).join("");

/** GitHub's rule, so that one link to a heading works there and here. */
function anchorOf(heading, taken) {
  const stem = heading
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");
  let anchor = stem;
  for (let repeat = 1; taken.includes(anchor); repeat++) anchor = `${stem}-${repeat}`;
  return anchor;
}

/** A keyboard can scroll what is wider than the screen only if it can reach it. */
const scrolling = (html) => `<div class="scrolling" tabindex="0">${html}</div>`;

/** `publish` is handed each picture or other file that the page names, and gives its address if the product has it. */
export function renderGuide(page, markdown, publish) {
  const headings = [];
  const renderer = {
    heading({ depth, tokens }) {
      const text = plainText(tokens);
      const taken = headings.map(({ anchor }) => anchor);
      const anchor = anchorOf(text, taken);
      headings.push({ depth, text, anchor });
      // The title is shown at the head of the product's page.
      return depth === 1 ? "" : `<h${depth} id="${anchor}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
    link({ href, tokens }) {
      const words = this.parser.parseInline(tokens);
      const { file, hash } = targetOf(page, href);
      if (file === undefined) return `<a href="${escaped(href)}">${words}</a>`;
      const guide = addressOfPage(file);
      if (guide) return `<a href="${guide}${hash}">${words}</a>`;
      const address = publish(file);
      return address ? `<a href="${address}" download="${escaped(posix.basename(file))}">${words}</a>` : words;
    },
    image({ href, text }) {
      const { file } = targetOf(page, href);
      const address = file && publish(file);
      return address ? `<img src="${address}" alt="${escaped(text)}">` : escaped(text);
    },
    table(token) {
      return scrolling(Renderer.prototype.table.call(this, token));
    },
    code: ({ text }) => scrolling(`<pre>${escaped(text)}</pre>`),
    html: ({ text }) => escaped(text),
  };
  const html = new Marked({ renderer }).parse(markdown);
  return { address: addressOfPage(page), title: headings[0].text, headings, html };
}
