// The views and the filters, drawn again whenever the address changes.
const VIEWS = [
  ["", "Overview", overview], ["changes", "Changes", digest.changes && changes], ["failures", "Failures", failures],
  ["matrix", "Matrix", matrix], ["support", "Support", support], ["coverage", "Coverage", coverage],
  ["precision", "Precision", precision], ["run", "The run", runDetails],
].filter(([, , draw]) => draw);

// A backend that has no record still has a name to choose.
const places = [...digest.backends.map(backend => ({backend})), ...cells];
const axisValues = Object.fromEntries(Object.keys(AXES).map(axis => [axis, valuesOf(axis, places)]));

const usedAxes = () => Object.keys(AXES).filter(axis =>
  chosen[axis] || axisValues[axis].length > (axis === "kernel" || axis === "cpu" ? 1 : 0));

function filterControls() {
  const choose = name => ({target}) => go({
    [name]: target.type === "checkbox" ? target.checked && "1" : target.value, group: chosen.group,
    ...name === "backend" && {kernel: ""}});
  const choice = axis => el("select", {name: axis, "aria-label": AXES[axis].label, onchange: choose(axis)},
    el("option", {value: ""}, AXES[axis].all),
    distinct([...axisValues[axis], chosen[axis]]).filter(Boolean)
      .map(value => el("option", {value, selected: value === chosen[axis]}, value)));
  const cleared = Object.fromEntries([...Object.keys(AXES), "failing", "find"].map(name => [name, ""]));
  return [
    usedAxes().map(choice),
    el("label", el("input", {type: "checkbox", name: "failing", checked: Boolean(chosen.failing), onchange: choose("failing")}),
      " Failing only"),
    Object.keys(cleared).some(name => chosen[name]) && link(cleared, "Clear")];
}

function render() {
  const focused = document.activeElement?.name;
  const cameByLink = document.activeElement?.href;
  readAddress();
  const [current, , draw] = VIEWS.find(([name]) => name === chosen.view) ?? VIEWS[0];
  fill("views", VIEWS.map(([view, title]) =>
    el("a", {href: addressWith({view, find: ""}), "aria-current": view === current && "page"}, title)));
  fill("filters", filterControls());
  fill("view", draw());
  const view = document.getElementById("view");
  if (!view.textContent) {
    fill("view", el("p", "Nothing is among what you have chosen."));
  }
  // What had the focus is gone, and a reader at the keyboard must not start again from the top.
  if (focused) {
    document.getElementsByName(focused)[0]?.focus();
  } else if (cameByLink) {
    view.focus({preventScroll: true});
    scrollTo(0, Math.min(scrollY, document.getElementById("views").offsetTop));
  }
}

fill("verdict", verdict());
document.getElementById("filters").addEventListener("submit", event => event.preventDefault());
addEventListener("hashchange", render);
render();
