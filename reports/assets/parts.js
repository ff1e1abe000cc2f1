// The pieces of a page. Text enters it only as text nodes and attribute values, never as markup.
"use strict";

const digest = JSON.parse(document.getElementById("digest").textContent);

const VERDICTS = {
  pass: "passed", fail: "failed", xfail: "known failures", unsupported: "unsupported",
  skipped: "skipped",
};
const SVG_TAGS = new Set(["svg", "rect", "line", "circle", "text", "title"]);

// el("p.faint", {title: "..."}, children...). A child that is false, null or "" is left out.
function el(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const node = SVG_TAGS.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag)
                                 : document.createElement(tag);
  node.classList.add(...classes);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) {
      node.addEventListener(name.slice(2), value);
    } else if (value !== undefined && value !== false) {
      node.setAttribute(name, value);
    }
  }
  rest.flat(Infinity).filter(Boolean).forEach(child => node.append(child));
  return node;
}

const fill = (id, ...children) =>
  document.getElementById(id).replaceChildren(...children.flat(Infinity).filter(Boolean));

// An id or a command may wrap after its punctuation, and nowhere else.
const wrappable = text => text.split(/(?<=[,/=:+_|@;])(?=\S)/).map((part, at) => [at > 0 && el("wbr"), part]);
const code = text => el("code", wrappable(text));

const total = (items, amount) => items.reduce((sum, item) => sum + amount(item), 0);
const most = (items, amount) => items.reduce((best, item) => Math.max(best, amount(item)), 0);
const distinct = values => [...new Set(values)];
const commas = items => items.map((item, at) => [at > 0 && ", ", item]);
const firstFew = (items, shown) =>
  [commas(items.slice(0, shown)), items.length > shown && ` and ${number(items.length - shown)} more`];

function grouped(items, keyOf) {
  const groups = new Map();
  items.forEach(item => (groups.get(keyOf(item)) ?? groups.set(keyOf(item), []).get(keyOf(item))).push(item));
  return groups;
}

const number = value => (value ?? 0).toLocaleString("en-US");
const plural = (count, word) => `${number(count)} ${word}${count === 1 ? "" : "s"}`;

function bytes(count = 0) {
  const power = Math.min(Math.floor(Math.log2(Math.max(count, 1)) / 10), 4);
  return `${+(count / 1024 ** power).toFixed(1)} ${["B", "KiB", "MiB", "GiB", "TiB"][power]}`;
}

function countsText(counts) {
  return Object.keys(VERDICTS).filter(kind => counts[kind])
    .map(kind => `${number(counts[kind])} ${VERDICTS[kind]}`).join(", ") || "no results";
}

function countsLine(counts) {
  return Object.keys(VERDICTS).filter(kind => counts[kind]).map((kind, place) =>
    [place > 0 && ", ", el(`b.${kind}`, number(counts[kind])), ` ${VERDICTS[kind]}`]);
}

function countsBar(counts) {
  return el("div.bar", Object.keys(VERDICTS).filter(kind => counts[kind])
    .map(kind => el(`span.${kind}`, {style: `flex: ${counts[kind]}`})));
}

function facts(pairs) {
  return el("dl", pairs.filter(([, value]) => value)
    .map(([name, value]) => [el("dt", name), el("dd", value)]));
}

// A long table shows its start, and the rest on request. On a phone, each row is a card.
function table(headings, items, cellsOf, shown = 25) {
  const rows = some => some.map(item => el("tr",
    cellsOf(item).map((value, at) => el("td", {"data-heading": headings[at]}, value))));
  const body = el("tbody", rows(items.slice(0, shown)));
  const more = el("p.faint", `${number(shown)} of ${number(items.length)} rows. `, el("button", {
    onclick() {
      body.append(...rows(items.slice(shown)));
      more.remove();
    },
  }, "Show all"));
  const head = el("thead", el("tr", headings.map(heading => el("th", {scope: "col"}, heading))));
  return items.length > 0 && [el("table.list", head, body), items.length > shown && more];
}

// If the clipboard is refused, the text is selected for the user to copy.
function copyButton(label, text, shown) {
  const said = el("span.said", {role: "status"});
  async function onclick() {
    try {
      await navigator.clipboard.writeText(text);
      said.textContent = "Copied";
    } catch {
      shown.closest("details")?.setAttribute("open", "");
      getSelection().selectAllChildren(shown);
      said.textContent = "Selected: copy it with the keyboard";
    }
  }
  return el("span.copy", el("button", {onclick, onblur: () => said.replaceChildren()}, label), said);
}

function command(purpose, text) {
  const line = text && el("pre", wrappable(text));
  return text && el("div.command", line, copyButton(`Copy ${purpose}`, text, line));
}

function heatMap({map, axes}, shape) {
  const size = Math.min(22, Math.floor(352 / map[0].length));
  const [width, height] = [map[0].length * size, map.length * size];
  const cells = map.map((row, y) => [...row].map((level, x) => {
    const kind = level === "." ? "clean" : level === "u" ? "unwritten" : "wrong";
    return el(`rect.${kind}`, {
      x: x * size, y: y * size, width: size - 1, height: size - 1,
      opacity: kind === "wrong" ? 0.3 + 0.7 * level / 9 : 1,
    }, kind === "wrong" && el("title", `At least ${number(10 ** (level - 1))} times the bound`));
  }));
  const names = axes.length > 1 ? ["down", "across"] : ["across"];
  const frame = axes.map((axis, i) => `Axis ${axis} (${number(shape[axis])}) ${names[i]}. `);
  return el("figure",
    el("svg.heat", {width, height, viewBox: `0 0 ${width} ${height}`, role: "img",
                    "aria-label": "Where the output is wrong"}, cells),
    el("figcaption", frame, "Stronger red is farther past the bound; blue was never written."));
}

const machineText = ({processor, architecture, cores, system, release}) =>
  `${processor ?? architecture}, ${plural(cores, "core")}, ${system} ${release} on ${architecture}`;
