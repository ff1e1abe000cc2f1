// The verdicts by any two axes. Each cell has a mark for those who cannot go by its colour.
const STATES = {
  pass: ["✓", "all passed"], partial: ["·", "passed, but some did not run"], fail: ["×", "failed"],
  xfail: ["!", "known failure"], unsupported: ["–", "unsupported"], skipped: ["s", "skipped"],
};

function stateOf(counts) {
  const worst = ["fail", "xfail", "pass", "skipped", "unsupported"].find(kind => counts[kind]);
  return worst === "pass" && (counts.unsupported || counts.skipped) ? "partial" : worst;
}

const mark = state => el(`span.cell.${state}`, STATES[state][0]);

// Unless the reader has chosen, each is the first axis that still has several values.
function matrixAxes(some) {
  const open = axis => valuesOf(axis, some).length > 1;
  const given = axis => Object.hasOwn(AXES, axis ?? "") && axis;
  const rows = given(chosen.rows) || ["op", "backend", "kernel", "cpu"].find(open) || "op";
  const columns = given(chosen.columns) ||
    ["backend", "cpu", "type", "layout"].find(axis => axis !== rows && open(axis)) || "type";
  return [rows, columns];
}

// The grid is one stop of the Tab key, and the arrows move within it.
function moveInGrid(event) {
  const grid = [...event.currentTarget.tBodies[0].rows].map(row => [...row.cells].map(cell => cell.querySelector("a")));
  const place = event.target.closest("td, th");
  const step = {ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1]}[event.key];
  if (!step) {
    return;
  }
  event.preventDefault();
  let [row, column] = [place.parentNode.sectionRowIndex, place.cellIndex];
  do {
    [row, column] = [row + step[0], column + step[1]];
  } while (grid[row]?.[column] === null);
  const next = grid[row]?.[column];
  if (next) {
    [event.target.tabIndex, next.tabIndex] = [-1, 0];
    next.focus();
  }
}

function matrixCell(own, choice) {
  const counts = countsOf(own);
  const state = stateOf(counts);
  const label = `${Object.values(choice).join(", ")}: ${countsText(counts)}`;
  return state && el(`a.cell.${state}`, {
    href: addressWith({...choice, rows: "", columns: "", view: hasFailures(counts) ? "failures" : "coverage"}),
    title: label, "aria-label": label, tabindex: -1,
  }, STATES[state][0]);
}

function matrix() {
  const some = chosenCells();
  const [down, across] = matrixAxes(some);
  const [rows, columns] = [valuesOf(down, some), valuesOf(across, some)];
  const byRow = grouped(some, AXES[down].of);
  const reading = el("p.faint", {id: "reading"}, "Point at a cell, or reach it with the arrow keys, for its counts.");
  const read = ({target}) => target.title && reading.replaceChildren(target.title);
  const picker = (name, value) => el("label", name === "rows" ? "Down " : " across ",
    el("select", {name, onchange: ({target}) => go({[name]: target.value})},
      usedAxes().map(axis => el("option", {value: axis, selected: axis === value}, AXES[axis].label))));
  const body = el("tbody", rows.map((row, at) => {
    const byColumn = grouped(byRow.get(row), AXES[across].of);
    return el("tr",
      el("th.name", {scope: "row"}, el("a", {href: addressWith({[down]: row, rows: ""}), tabindex: at ? -1 : 0}, wrappable(row))),
      columns.map(column => el("td", matrixCell(byColumn.get(column) ?? [], {[down]: row, [across]: column}))));
  }));
  return el("section", {id: "matrix"}, el("h2", `${AXES[down].label} by ${AXES[across].label.toLowerCase()}`),
    el("p.axes", picker("rows", down), picker("columns", across)),
    el("p.legend", Object.entries(STATES).map(([state, [, words]]) => el("span", mark(state), ` ${words}`))),
    el("div.scroll", el("table.matrix", {onkeydown: moveInGrid, onpointerover: read, onfocusin: read},
      el("thead", el("tr", el("td.name"), columns.map(column => el("th", {scope: "col"}, el("span", column))))), body)),
    reading);
}
