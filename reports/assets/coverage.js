// What ran and what did not, how near it came to its bounds, and the cases.
const MOST_CARDS = 12;
const MOST_STRIPS = 8;

// 1, 2, 3, 5 reads "1–3, 5".
function ranges(numbers) {
  const sorted = numbers.map(Number).sort((a, b) => a - b);
  const all = new Set(sorted);
  return sorted.filter(n => !all.has(n - 1) || !all.has(n + 1))
    .map((n, place) => (place === 0 ? "" : all.has(n - 1) ? "–" : ", ") + n).join("");
}

// One key for each kernel and processor if they are few, or else for each library.
const owners = some => grouped(some, distinct(some.map(cell => cell.backend)).length > MOST_CARDS
  ? cell => cell.backend.library : cell => cell.backend.name);

// Its lines are sentences about one operator or all, so only the operators can choose among them.
function untestedOf(some) {
  const ops = new Set(some.map(cell => cell.op));
  const lines = distinct(some.map(cell => cell.backend)).map(backend => backend.untested ?? []);
  return lines[0].filter(line => lines.every(others => others.includes(line)) &&
    (!isNarrowed() || ops.has(/^On (\S+):/.exec(line)?.[1]) || line.startsWith("On any")));
}

function coverageCard([name, some]) {
  const ran = some.filter(({sums}) => ranOf(sums.counts));
  const largest = key => most(ran, ({sums}) => sums[key]);
  const words = kind => settingsOf(ran, kind).sort().join(", ");
  const untested = untestedOf(some);
  return el("div.card", el("h3", wrappable(name)), facts([
    ["Variants", countsText(countsOf(some))],
    ["Threads", ranges(settingsOf(ran, "threads"))],
    ["Largest tensor", largest("elements") && plural(largest("elements"), "element")],
    ["Widest span", largest("span") && bytes(largest("span"))],
    ["Workspace", largest("workspace") && `up to ${bytes(largest("workspace"))}`],
    ["Types", valuesOf("type", ran).join(", ")], ["Layouts", valuesOf("layout", ran).join(", ")],
    ["Memory", words("memory")], ["Fills", words("fill")], ["Lifecycles", words("lifecycle")],
    ["Schedules", words("schedule")]]),
  untested.length > 0 && el("details", el("summary", "Never tested"), untested.map(line => el("p", wrappable(line)))));
}

// `pairsOf` gives a cell's texts with their counts.
function countedTable(heading, some, pairsOf) {
  const rows = [...owners(some)].flatMap(([name, own]) => {
    const pairs = own.flatMap(cell => pairsOf(cell.sums).map(([text, count]) => ({text, count, op: cell.op})));
    return [...grouped(pairs, pair => pair.text)].map(([text, alike]) =>
      ({name, text, count: total(alike, pair => pair.count), ops: distinct(alike.map(pair => pair.op))}));
  }).sort((a, b) => b.count - a.count);
  return table([heading, "Backend", "Variants", "Operators"], rows, row =>
    [wrappable(row.text), wrappable(row.name), number(row.count), firstFew(row.ops.map(wrappable), 4)], 15);
}

function causesOf({counts, causes}) {
  const rest = counts.unsupported + counts.skipped - total(causes, ([, count]) => count);
  return rest > 0 ? [...causes, ["rarer causes", rest]] : causes;
}

function caseTable() {
  const rows = digest.cases.map(row => ({...row, counts: countsOf(Object.entries(row.cells).map(([key, counts]) => {
    const [op, ...cell] = key.split(" ");
    return placed({backend: row.backend, op, cell: cell.join(" "), sums: {counts}});
  }).filter(isChosen))})).filter(({counts}) => chosen.failing ? hasFailures(counts) : stateOf(counts));
  return rows.length > 0 && [
    digest.cases_are_cut > 0 && el("p.faint", "Only the first are listed, and those that fail come first. junit.xml has more."),
    table(["Case", "Backend", "Variants", "File"], rows, row =>
      [[mark(stateOf(row.counts)), " ", wrappable(row.name)], wrappable(row.backend), countsText(row.counts),
       row.file && code(`${row.file}:${row.line}`)], 15)];
}

const section = (id, title, content) => content && el("section", {id}, el("h2", title), content);

function coverage() {
  const some = chosenCells();
  return [
    section("coverage", "What ran", el("div.cards.wide", [...owners(some)].map(coverageCard))),
    section("kernels", "Kernels that ran", countedTable("Kernel", some, sums => sums.kernels)),
    section("passed-over", "What was unsupported or skipped", countedTable("Cause", some, causesOf)),
    section("cases", "Cases", caseTable())];
}

// The bins are laid out in harness/results/cell.h.
const BINS = [...Array(15).keys()];
const BINS_WITHIN = 9;
const TICKS = [[0.5, "0"], [3, "0.001"], [7, "0.1"], [9, "1"], [12, "1000"]];

function errorPlot(rows) {
  const [left, step, line] = [78, 10, 17];
  const [right, bottom] = [left + BINS.length * step, rows.length * line + 2];
  const strips = rows.map(([name, own], place) => {
    const base = (place + 1) * line;
    const errors = BINS.map(bin => total(own, ({sums}) => sums.errors[bin] ?? 0));
    const beyond = countsOf(own).fail ? "fail" : "xfail";
    const bars = errors.map((count, bin) => {
      const height = 2 + (line - 5) * Math.log1p(count) / Math.log1p(Math.max(...errors));
      return count && el(`rect.${bin < BINS_WITHIN ? "pass" : beyond}`,
        {x: left + bin * step, y: base - height, width: step - 1, height},
        el("title", `${name}: ${plural(count, "variant")}`));
    });
    return [el("line", {x1: left, x2: right, y1: base, y2: base}), bars,
            el("text", {x: 0, y: base - 2}, name.length > 15 ? `…${name.slice(-14)}` : name),
            el("text", {x: right + 4, y: base - 2}, most(own, ({sums}) => sums.closest).toFixed(2))];
  });
  const limit = left + BINS_WITHIN * step - 0.5;
  return el("svg.plot", {viewBox: `0 0 ${right + 27} ${bottom + 11}`, role: "img",
                         "aria-label": "Variants by error over bound"},
    strips, el("line.limit", {x1: limit, x2: limit, y1: 0, y2: bottom}),
    TICKS.map(([at, label]) => el("text", {x: left + at * step, y: bottom + 9, "text-anchor": "middle"}, label)));
}

// A plot for each operator or, once one is chosen, for each of its types.
function precision() {
  const some = chosenCells().filter(({sums}) => sums.errors.length > 0);
  const axis = chosen.op ? "type" : "op";
  const byValue = grouped(some, AXES[axis].of);
  const stripsOf = own => [...grouped(own, distinct(own.map(cell => cell.backend)).length > MOST_STRIPS
    ? cell => cell.backend.library : cell => cell.backend.name)];
  return section("errors", "Error against bound", some.length > 0 && [
    el("p.faint", "Variants by their worst error over its bound, on log scales. The dashed line is the bound. " +
      "The figure is the nearest that a variant came within it."),
    el("div.cards.plots", valuesOf(axis, some).map(value =>
      el("div.card", el("h3", link({[axis]: value}, wrappable(value))), errorPlot(stripsOf(byValue.get(value))))))]);
}
