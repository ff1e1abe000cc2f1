// The sections of the page, from the digest as harness/report/page_data.c writes it.
const digest = JSON.parse(document.getElementById("digest").textContent);
const form = document.getElementById("filters");
const LAYOUTS = ["nchw", "nhwc"];
const OPEN_GROUPS = 3;
const PRINTED_COLUMNS = 16;

const wanted = name => form.elements[name].value;
const failuresOnly = () => form.elements.trouble.checked;
const hasFailures = counts => counts.fail || counts.xfail;
const admits = (name, value) => !wanted(name) || wanted(name) === value;
const chosenBackends = () => digest.backends.filter(backend => admits("backend", backend.name));

function mentions(...texts) {
  const sought = wanted("text").trim().toLowerCase();
  return !sought || texts.flat().some(text => text?.toLowerCase().includes(sought));
}

function chosenOperators() {
  const entries = chosenBackends().flatMap(backend => Object.entries(backend.ops))
    .filter(([op, {counts}]) => mentions(op) && (!failuresOnly() || hasFailures(counts)));
  return [...new Set(entries.map(([op]) => op))].sort();
}

function headline() {
  const {total, state} = digest;
  return {
    passed: total.xfail ? ["pass", "Passed, with known failures"] : ["pass", "Passed"],
    failed: ["fail", `Failed: ${total.fail ? plural(total.fail, "variant") : digest.trouble}`],
    incomplete: [total.fail ? "fail" : "xfail", total.fail ? "Failed, and incomplete" : "Incomplete"],
    empty: ["fail", "Nothing ran"],
  }[state];
}

// The page counts known failures apart, so their note would mislead.
const pageNotes = () => digest.notes.filter(note => !note.endsWith("(xfail)."));

function verdict() {
  const [kind, words] = headline();
  const {run} = digest;
  document.title = `${words} · Plumbline`;
  return [
    el("p.faint", `Plumbline conformance report · ${run.started} · seed ${run.seed}`),
    el(`h1.${kind}`, words),
    el("p.totals", countsLine(digest.total)),
    digest.trouble && !words.endsWith(digest.trouble) && el("p", `The run fails: ${digest.trouble}.`),
    el("p.faint", ...[selectionText(), ...pageNotes()].join(" ").split("`")
      .map((part, at) => at % 2 ? el("code", part) : part)),
    el("div.cards.backends", {style: `--across: ${cardsAcross(digest.backends.length)}`},
      digest.backends.map(backend => el("div.card",
        el("h3", backend.name), el("p.faint", platform(backend)), countsBar(backend.counts),
        el("p", countsLine(backend.counts)), el("p.faint", `Ran ${backend.share.split(";")[0]}`)))),
  ];
}

// Six fit in a row. More share their rows evenly, so that none stands alone.
const cardsAcross = count => count <= 6 ? 6 : Math.ceil(count / Math.ceil(count / 6));

const platform = backend => backend.architecture +
  (backend.emulated ? `, emulated ${backend.emulated_cpu ?? ""}` : "");

function selectionText() {
  const {variants, paths, filters, tags, skipped_tags: skipped} = digest.run.selection;
  const clause = (words, list) => list?.length ? `${words} ${list.join(", ")}` : "";
  return `${plural(variants, "variant")} from ${paths?.join(", ") || "the stock cases"}` +
    `${clause(" matching", filters)}${clause(" tagged", tags)}${clause(", less the tags", skipped)}.`;
}

function filterControls() {
  const choice = (name, label, values) => el("select", {name, "aria-label": label},
    el("option", {value: ""}, label), values.map(value => el("option", {value}, value)));
  return [
    el("input", {type: "search", name: "text", placeholder: "Operator, case or cause",
                 "aria-label": "Search"}),
    choice("backend", "All backends", digest.backends.map(backend => backend.name)),
    choice("type", "All types", digest.formats), choice("layout", "Both layouts", LAYOUTS),
    el("label", el("input", {type: "checkbox", name: "trouble"}), " Failures only"),
  ];
}

function changes() {
  return ["broke", "fixed", "no_longer_run"].filter(() => digest.changes).map(key => {
    const {title, count, cases, case_count: caseCount} = digest.changes[key];
    const rows = cases.filter(row => admits("backend", row.backend) && mentions(row.id));
    return [el("h3", `${title}: ${number(count)}`),
            caseCount > cases.length && el("p.faint", `The first ${cases.length} of ${number(caseCount)} cases.`),
            rows.length > 0 && table(["Case", "Backend", "Variants", "First"], rows,
              row => [row.case, row.backend, number(row.count), el("code", row.id)], 10)];
  });
}

function knownLink({backends: [backend], example}) {
  const link = digest.backends.find(({name}) => name === backend).links[example.known];
  return /^https?:\/\//.test(link) ? el("a", {href: link, rel: "noreferrer"}, link) : link;
}

function groupCard(group, place) {
  const {example, ids} = group;
  const told = group.told.replace(/^ {2}(map|rerun|shrink) .*\n( {11}.*\n)*/gm, "");
  const moreCases = group.case_count - group.cases.length;
  const card = el(`details.group.${group.verdict}`,
    el("summary", el("b", group.title), el("span", example.known ?? group.when)),
    facts([["When", example.known && group.when], ["Where", group.where], ["Processor", group.processors],
           ["Kernels", group.kernels.join(", ")], ["Link", knownLink(group)],
           ["Operators", group.ops.length > 3 && group.ops.join(", ")],
           ["Cases", group.cases.join(", ") + (moreCases ? ` and ${number(moreCases)} more` : "")]]),
    el("div.evidence", el("div", el("pre", told)),
      example.spread && heatMap(example.spread, example.settings.output.shape)),
    command("rerun", example.rerun), command("shrink", example.shrink),
    el("details.ids", el("summary", ids.length < group.count
      ? `The first ${number(ids.length)} variants` : "Its variants"), el("pre", ids.join("\n"))));
  card.open = place < OPEN_GROUPS && group.verdict === "fail";
  return card;
}

function groups(verdictWord) {
  const has = (name, values) => !wanted(name) || values.includes(wanted(name));
  const shown = digest.groups.filter(group => group.verdict === verdictWord &&
    has("backend", group.backends) && has("type", group.types) && has("layout", group.layouts) &&
    mentions(group.title, group.when, group.example.known, group.ops, group.cases, group.ids));
  const cut = digest.more_groups > 0 && digest.groups.at(-1).verdict === verdictWord;
  return [shown.map(groupCard), cut && el("p.faint",
    `${plural(digest.more_groups, "smaller group")} are only in results.jsonl.`)];
}

function matrix() {
  const ops = chosenOperators();
  const layouts = LAYOUTS.filter(layout => admits("layout", layout));
  const columns = chosenBackends().map(backend => ({backend, types: digest.formats.filter(type =>
    admits("type", type) && ops.some(op => backend.ops[op]?.cells[type]))}))
    .filter(({types}) => types.length);
  const reading = el("p.faint", {id: "reading"}, "Point at a cell, or tap it, for its counts.");
  const box = (backend, op, type, layout) => {
    const counts = backend.ops[op]?.cells[type]?.[layout];
    const title = counts && `${op} ${type} ${layout} on ${backend.name}: ${countsText(counts)}`;
    return counts ? cell(stateOf(counts), {title, role: "img"}) : el("span.cell");
  };
  const across = (tag, make) => columns.map(({backend, types}) =>
    types.map((type, i) => el(i ? tag : `${tag}.first`, make(backend, type))));
  const width = columns.reduce((sum, {types}) => sum + types.length, 0);
  return width > 0 && [
    el("p.legend", Object.entries(CELLS).map(([state, [, words]]) => el("span", cell(state), ` ${words}`)),
      layouts.length > 1 && el("span.faint", "Each pair is nchw, then nhwc.")),
    el("div.scroll", el("table.matrix", {
      style: `--print-zoom: ${Math.min(1, PRINTED_COLUMNS / width)}`,
      onpointerover: ({target}) => target.title && reading.replaceChildren(target.title),
    },
    el("thead",
      el("tr", el("th.name"), columns.map(({backend, types}) =>
        el("th.first", {colspan: types.length}, backend.name))),
      el("tr", el("th.name"), across("th", (_, type) => type))),
    el("tbody", ops.map(op => el("tr", el("th.name", {scope: "row"}, op),
      across("td", (backend, type) => layouts.map(layout => box(backend, op, type, layout)))))))),
    reading];
}

function plots() {
  const cards = chosenOperators().map(op => {
    const rows = chosenBackends().filter(backend => backend.ops[op]?.errors)
      .map(backend => ({name: backend.name, ...backend.ops[op]}));
    return rows.length > 0 && el("div.card", el("h3", op), errorPlot(rows));
  }).filter(Boolean);
  return cards.length > 0 && [
    el("p.faint", "Variants by their worst error over its bound, on log scales, for all types and " +
      "layouts. The dashed line is the bound. The figure is the nearest that a variant came within it."),
    el("div.cards.plots", cards)];
}

function coverage() {
  const cards = chosenBackends().filter(({covered}) => covered.threads).map(({name, covered, largest, untested}) => {
    const words = key => Object.keys(covered[key] ?? {}).join(", ");
    return el("div.card", el("h3", name), facts([
      ["Threads", ranges(Object.keys(covered.threads))],
      ["Largest tensor", largest.elements && plural(largest.elements, "element")],
      ["Widest span", largest.span_bytes && bytes(largest.span_bytes)],
      ["Workspace", largest.workspace_bytes && `up to ${bytes(largest.workspace_bytes)}`],
      ["Memory", words("memory")], ["Types", words("dtype")], ["Layouts", words("layout")],
      ["Fills", words("fill")], ["Lifecycles", words("lifecycle")], ["Schedules", words("schedule")],
      ["Never tested", untested && untested.map(line => el("div", line))]]));
  });
  return cards.length > 0 && el("div.cards.wide", cards);
}

function notRun() {
  const rows = chosenBackends().flatMap(({name, passed_over: causes}) => causes.map(row => ({name, ...row})))
    .filter(row => !failuresOnly() && mentions(row.cause, row.ops)).sort((a, b) => b.count - a.count);
  const named = ops => ops.slice(0, 4).join(", ") + (ops.length > 4 ? ` and ${ops.length - 4} more` : "");
  return rows.length > 0 && table(["Backend", "Variants", "Cause", "Operators"], rows,
    row => [row.name, number(row.count), row.cause, named(row.ops)], 15);
}

function cases() {
  const rows = digest.cases.filter(row => admits("backend", row.backend) &&
    mentions(row.name, Object.keys(row.ops ?? {})) && (!failuresOnly() || hasFailures(row.counts)));
  return rows.length > 0 && table(["Case", "Backend", "Variants", "File"], rows, row =>
    [[cell(stateOf(row.counts)), " ", row.name], row.backend, countsText(row.counts),
     row.file && el("code", `${row.file}:${row.line}`)], 15);
}

function runDetails() {
  const {run} = digest;
  const machine = ({processor, architecture, cores, system, release}) => el("div",
    `${processor ?? architecture}, ${plural(cores, "core")}, ${system} ${release} on ${architecture}`);
  return [
    facts([["Plumbline", run.version], ["Started", run.started], ["Seed", run.seed],
           ["Machine", (run.machines ?? [run.machine]).map(machine)], ["Launcher", run.launcher],
           ["Cases", `${selectionText()} Fingerprint ${run.selection.fingerprint}.`]]),
    el("div.cards.wide", chosenBackends().map(backend => {
      const declared = Object.entries(backend.declarations ?? {});
      return el("div.card", el("h3", backend.name), el("p", `${backend.description} (${platform(backend)})`),
        declared.length ? facts(declared) : el("p.faint", "It declares nothing, so the strictest bounds apply."));
    }))];
}

const SECTIONS = [
  ["changes", "Since the baseline", changes],
  ["failures", "Failures, by likely cause", () => groups("fail")],
  ["matrix", "Operators by backend, type and layout", matrix],
  ["known", "Known failures", () => groups("xfail")],
  ["coverage", "What ran", coverage],
  ["passed-over", "What was unsupported or skipped", notRun],
  ["errors", "Error against bound", plots],
  ["cases", "Cases", cases],
  ["run", "The run, and what each backend declares", runDetails],
];

function render() {
  document.getElementById("sections").replaceChildren(...SECTIONS
    .map(([id, title, make]) => el("section", {id}, el("h2", title), make()))
    .filter(section => section.children.length > 1));
}

document.getElementById("verdict").append(...verdict().filter(Boolean));
form.append(...filterControls());
form.addEventListener("input", render);
form.addEventListener("submit", event => event.preventDefault());
addEventListener("beforeprint", () => document.querySelectorAll(".group.fail").forEach(card => {
  card.open = true;
}));
render();
