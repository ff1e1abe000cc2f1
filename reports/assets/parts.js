// The pieces of the page. Text enters it only as text nodes and attribute values, never as markup.
"use strict";

const VERDICTS = {
  pass: "passed", fail: "failed", xfail: "known failures", unsupported: "unsupported",
  skipped: "skipped",
};
const SVG_TAGS = new Set(["svg", "rect", "line", "text", "title"]);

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
    } else {
      node.setAttribute(name, value);
    }
  }
  rest.flat(Infinity).filter(Boolean).forEach(child => node.append(child));
  return node;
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

// The state of a cell of the matrix, with a mark for those who cannot go by its colour.
const CELLS = {
  pass: ["", "all passed"], partial: ["·", "passed, but some did not run"], fail: ["×", "failed"],
  xfail: ["!", "known failure"], unsupported: ["–", "unsupported"], skipped: ["s", "skipped"],
};

function stateOf(counts) {
  const worst = ["fail", "xfail", "pass", "skipped", "unsupported"].find(kind => counts[kind]);
  return worst === "pass" && (counts.unsupported || counts.skipped) ? "partial" : worst;
}

const cell = (state, attributes = {}) => el(`span.cell.${state}`, attributes, CELLS[state][0]);

function facts(pairs) {
  return el("dl", pairs.filter(([, value]) => value)
    .map(([name, value]) => [el("dt", name), el("dd", value)]));
}

// A long table shows its start, and the rest on request.
function table(headings, items, cellsOf, shown = 25) {
  const rows = some => some.map(item => el("tr", cellsOf(item).map(value => el("td", value))));
  const body = el("tbody", rows(items.slice(0, shown)));
  const more = el("p.faint", `${number(shown)} of ${number(items.length)} rows. `, el("button", {
    onclick() {
      body.append(...rows(items.slice(shown)));
      more.remove();
    },
  }, "Show all"));
  const head = el("thead", el("tr", headings.map(heading => el("th", heading))));
  return [el("div.scroll", el("table.list", head, body)), items.length > shown && more];
}

function command(purpose, text) {
  if (!text) {
    return null;
  }
  const line = el("pre", text);
  const copy = el("button", {
    async onclick() {
      getSelection().selectAllChildren(line);
      await navigator.clipboard?.writeText(text);
    },
  }, `Copy ${purpose}`);
  return el("div.command", line, copy);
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

// The bins are named a to o, and are laid out in harness/results/tally.h.
const BINS = [..."abcdefghijklmno"];
const BINS_WITHIN = 9;
const TICKS = [[0.5, "0"], [3, "0.001"], [7, "0.1"], [9, "1"], [12, "1000"]];

function errorPlot(rows) {
  const [left, step, line] = [62, 10, 17];
  const [right, bottom] = [left + BINS.length * step, rows.length * line + 2];
  const strips = rows.map(({name, errors, closest, counts}, place) => {
    const base = (place + 1) * line;
    const most = Math.log1p(Math.max(...Object.values(errors)));
    const bars = BINS.map((bin, i) => {
      const height = 2 + (line - 5) * Math.log1p(errors[bin]) / most;
      const kind = i < BINS_WITHIN ? "pass" : counts.fail ? "fail" : "xfail";
      return errors[bin] && el(`rect.${kind}`,
        {x: left + i * step, y: base - height, width: step - 1, height},
        el("title", `${name}: ${plural(errors[bin], "variant")}`));
    });
    const label = name.length > 11 ? `…${name.slice(-10)}` : name;
    return [el("line", {x1: left, x2: right, y1: base, y2: base}), bars,
            el("text", {x: 0, y: base - 2}, label),
            el("text", {x: right + 4, y: base - 2}, closest ? closest.toFixed(2) : "0")];
  });
  const limit = left + BINS_WITHIN * step - 0.5;
  return el("svg.plot", {viewBox: `0 0 ${right + 27} ${bottom + 11}`, role: "img",
                         "aria-label": "Variants by error over bound"},
    strips, el("line.limit", {x1: limit, x2: limit, y1: 0, y2: bottom}),
    TICKS.map(([at, label]) =>
      el("text", {x: left + at * step, y: bottom + 9, "text-anchor": "middle"}, label)));
}

// 1, 2, 3, 5 reads "1–3, 5".
function ranges(numbers) {
  const sorted = numbers.map(Number).sort((a, b) => a - b);
  const all = new Set(sorted);
  return sorted.filter(n => !all.has(n - 1) || !all.has(n + 1))
    .map((n, place) => (place === 0 ? "" : all.has(n - 1) ? "–" : ", ") + n).join("");
}
