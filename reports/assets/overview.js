// The first screen: a row for each backend, then the largest groups of failures.
const NAMED_OPERATORS = 5;
const GROUPS_IN_OVERVIEW = 5;

function operatorLinks(some, verdict, choice) {
  const sizes = [...grouped(some, cell => cell.op)].map(([op, own]) => [op, countsOf(own)[verdict]]);
  const ops = sizes.filter(([, count]) => count).sort((a, b) => b[1] - a[1]).map(([op]) => op);
  return ops.length > 0 && el("div", el(`b.${verdict}`, verdict === "fail" ? "Fails: " : "Known: "),
    commas(ops.slice(0, NAMED_OPERATORS).map(op => link({...choice, op, view: "failures"}, wrappable(op)))),
    ops.length > NAMED_OPERATORS &&
      [" and ", link({...choice, view: "failures"}, `${ops.length - NAMED_OPERATORS} more`)]);
}

function resultOf(counts) {
  return !ranOf(counts) ? el("b.xfail", "Ran nothing") : [
    counts.fail > 0 && el("div", el("b.fail", `${number(counts.fail)} failed`)),
    counts.xfail > 0 && el("div", el("b.xfail", `${number(counts.xfail)} known`)),
    el("div", hasFailures(counts) ? `${number(counts.pass)} passed` : el("b.pass", `${number(counts.pass)} passed`)),
  ];
}

function platformOf(members) {
  const count = axis => distinct(members.map(backend => AXES[axis].of({backend}))).length;
  const [first] = members;
  return [count("kernel") > 1 && plural(count("kernel"), "kernel"), first.architecture,
          count("cpu") > 1 ? plural(count("cpu"), "processor") : first.emulated && `emulated ${first.processor}`]
    .filter(Boolean).join(", ");
}

function backendRow([name, members], byBackend) {
  const some = members.flatMap(backend => byBackend.get(backend) ?? []);
  const counts = countsOf(some);
  const choice = members.length > 1 ? {backend: name} : choiceOf(members[0]);
  const ops = [...grouped(some, cell => cell.op).values()];
  // The variants that a stopped run never reached have no cell.
  const planned = isNarrowed() ? undefined : members.length * digest.run.shard.variants;
  return [
    [el("b", link(choice, wrappable(name))), el("div.faint", members[0].description), el("div.faint", platformOf(members))],
    resultOf(counts),
    [el("b", tested(some, planned)), " of the variants", countsBar(counts),
     el("div.faint", `${ops.filter(own => ranOf(countsOf(own))).length} of ${plural(ops.length, "operator")}`)],
    [operatorLinks(some, "fail", choice), operatorLinks(some, "xfail", choice)],
  ];
}

// A library's kernels and processors share one row, until it is opened or stands alone.
function backendTable(some) {
  const shown = chosenBackends();
  const opened = namesOf(shown).length === 1;
  const byBackend = grouped(some, cell => cell.backend);
  const weight = ([, members]) => {
    const counts = countsOf(members.flatMap(backend => byBackend.get(backend) ?? []));
    return counts.fail ? 0 : counts.xfail ? 1 : 2;
  };
  const rows = [...grouped(shown, backend => opened ? backend.name : backend.library)]
    .filter(([, members]) => !chosen.failing || members.some(backend => byBackend.has(backend)))
    .sort((a, b) => weight(a) - weight(b));
  return table(["Backend", "Result", "Tested", "Operators that fail"], rows, row => backendRow(row, byBackend), 40);
}

function overview() {
  const some = chosenCells();
  const found = chosenGroups();
  const isOpened = Object.keys(AXES).some(axis => chosen[axis]);
  return [
    el("section", {id: "backends"}, backendTable(some)),
    found.length > 0 && el("section", {id: "failures"}, el("h2", "Failures, by likely cause"),
      found.slice(0, GROUPS_IN_OVERVIEW).map(groupLine),
      found.length > GROUPS_IN_OVERVIEW && el("p", link({view: "failures"}, `All ${found.length} groups`))),
    isOpened && matrix(),
  ];
}
