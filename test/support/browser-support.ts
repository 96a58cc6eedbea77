import { createRequire } from "node:module";
import postcss from "postcss";
import { parseAst, Visitor } from "vite";

// Finds what a built file uses that the oldest browsers lack, by MDN's compatibility data.

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { chrome: 85, safari: 15, safari_ios: 15 };

function isTooNew(feature) {
  const support = feature?.__compat?.support;
  if (!support) return false;
  const works = (browser, version) =>
    [support[browser]].flat().some(({ version_added, flags, prefix, alternative_name }) => {
      const since = Number.parseFloat(String(version_added).replace("≤", ""));
      return !flags && !prefix && !alternative_name && since <= version;
    });
  return !Object.entries(OLDEST).every(([browser, version]) => works(browser, version));
}

const GLOBALS = { ...api, ...javascript.builtins };
const EVERYDAY_INTERFACES =
  /^(Window|Document|Navigator|Node|Element|HTML\w*Element|Crypto|Blob|URL\w*|Response|Abort\w+)$/;
const OWNERS = [
  ...["Array", "String", "Object", "Map", "Set", "Promise", "RegExp", "Number", "Date"].map((name) => GLOBALS[name]),
  ...Object.keys(api)
    .filter((name) => EVERYDAY_INTERFACES.test(name))
    .map((name) => api[name]),
];

/** A built file has no types, so a method counts as too new when it is so wherever its name is found. */
function isNewMethod(name) {
  const methods = OWNERS.filter((owner) => Object.hasOwn(owner, name)).map((owner) => owner[name]);
  return methods.length > 0 && methods.every(isTooNew);
}

const isNewPattern = (pattern, flags = "") => /\(\?<[=!]/.test(pattern) || /[dv]/.test(flags);

export function tooNewInScript(source) {
  const found = new Set();
  function call({ callee, arguments: [first] }) {
    if (callee.type === "Identifier" && isTooNew(GLOBALS[callee.name] ?? api.Window[callee.name]))
      found.add(callee.name);
    if (callee.name === "RegExp" && first && isNewPattern(source.slice(first.start, first.end))) found.add("RegExp");
    if (callee.type === "MemberExpression" && isNewMethod(callee.property.name))
      found.add(`.${callee.property.name}()`);
  }
  new Visitor({
    CallExpression: call,
    NewExpression: call,
    StaticBlock: () => found.add("static {}"),
    Literal: ({ regex }) => regex && isNewPattern(regex.pattern, regex.flags) && found.add(`/${regex.pattern}/`),
    MemberExpression({ object, property }) {
      const owner = /^[A-Z]\w{2}/.test(object.name ?? "") ? GLOBALS[object.name] : undefined;
      const member = owner?.[`${property.name}_static`] ?? owner?.[property.name];
      if (isTooNew(owner) || isTooNew(member)) found.add(`${object.name}.${property.name}`);
    },
  }).visit(parseAst(source));
  return [...found];
}

/** The data dates these values by their use in flex boxes, or by a pointer on an iPhone. */
const MISLEADING_VALUES = /^((align|justify)-content|cursor)$/;
const NEW_UNIT = /\d(cq[whib]|cqm(?:in|ax)|[dsl]v[whib]|r?lh)\b/g;

export function tooNewInStyles(source) {
  const found = new Set();
  const root = postcss.parse(source);
  // Nobody prints from a television.
  root.walkAtRules((rule) => void ((rule.name === "page" || rule.params === "print") && rule.remove()));
  root.walkAtRules(({ name, params }) => {
    if (isTooNew(css["at-rules"][name])) found.add(`@${name}`);
    if (name === "media" && /[<>]/.test(params)) found.add(`@media ${params}`);
  });
  root.walkRules((rule) => {
    if (rule.parent.type === "rule") found.add("nesting");
    // The build writes each :is() a second time, in the spelling that came before it.
    const hasOlderTwin = rule.parent.some(
      ({ selector }) => selector === rule.selector.replaceAll(":is(", ":-webkit-any("),
    );
    for (const [, name] of rule.selector.matchAll(/:([a-z][a-z-]*)/g)) {
      if (isTooNew(css.selectors[name]) && !(name === "is" && hasOlderTwin)) found.add(`:${name}`);
    }
  });
  root.walkDecls(({ prop, value, parent }) => {
    const hasPrefixedTwin = parent.some((other) => other.prop === `-webkit-${prop}`);
    if (isTooNew(css.properties[prop]) && !hasPrefixedTwin) found.add(prop);
    if (!MISLEADING_VALUES.test(prop) && isTooNew(css.properties[prop]?.[value])) found.add(`${prop}: ${value}`);
    for (const [, unit] of value.matchAll(NEW_UNIT)) found.add(unit);
    for (const [, name] of value.matchAll(/([a-z-]+)\(/g)) {
      if (isTooNew(css.types[name] ?? css.types.color[name])) found.add(`${name}()`);
    }
  });
  return [...found];
}
