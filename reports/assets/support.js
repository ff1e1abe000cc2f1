// A table for a library's README. harness/report/support.c makes the same for summary.md.
const SUPPORT_HEADINGS = ["Operator", "Variants", "Passes in", "Fails in", "Not supported in", "Layouts", "Declares"];
const SUMMARY_WORDS = {pass: "passed", fail: "FAILED", unsupported: "unsupported", skipped: "skipped", xfail: "xfail"};

function supportRow(backend, op, own) {
  const counts = countsOf(own);
  const ofType = grouped(own, cell => cell.type);
  const typesThat = test => valuesOf("type", own).filter(type => test(countsOf(ofType.get(type)))).join(", ");
  return ranOf(counts) > 0 && [
    op, PACKED_VERDICTS.filter(kind => counts[kind]).map(kind => `${counts[kind]} ${SUMMARY_WORDS[kind]}`).join(", "),
    typesThat(sum => sum.pass && !hasFailures(sum)), typesThat(hasFailures),
    typesThat(sum => !ranOf(sum) && sum.unsupported),
    valuesOf("layout", own.filter(({sums}) => ranOf(sums.counts))).join(", "), operators[backend.ops[op]].declared];
}

function markdownOf(backend, rows, absent) {
  const escaped = text => text.replace(/[\\`*_[\]<>|~&#!$@]/g, "\\$&").replace(/\p{Cc}/gu, " ");
  const line = row => `| ${row.map(escaped).join(" | ")} |`;
  return [
    `${escaped(backend.description)}, tested by Plumbline ${escaped(digest.run.version)} on ${escaped(digest.run.started.slice(0, 10))}.`, "",
    ...Object.entries(backend.declarations).map(([name, value]) => `- Declares ${escaped(name)}: ${escaped(value)}`),
    ...absent.length ? [`- Nothing ran of ${escaped(absent.join(", "))}`] : [], "",
    line(SUPPORT_HEADINGS), `|${"---|".repeat(SUPPORT_HEADINGS.length)}`, ...rows.map(line), "",
  ].join("\n");
}

function supportOf([backend, some]) {
  const byOperator = grouped(some, cell => cell.op);
  const all = [...byOperator.keys()].sort().map(op => [op, supportRow(backend, op, byOperator.get(op))]);
  const rows = all.map(([, row]) => row).filter(Boolean);
  const absent = all.filter(([, row]) => !row).map(([op]) => op);
  const markdown = markdownOf(backend, rows, absent);
  const source = el("pre.markdown", markdown);
  const declared = Object.entries(backend.declarations);
  return el("section.support", el("h2", wrappable(backend.name)),
    el("p", `${backend.description} (${platformOf([backend])})`),
    declared.length ? facts(declared.map(([name, value]) => [wrappable(name), value]))
      : el("p.faint", "It declares nothing, so the strictest bounds apply."),
    el("div", copyButton("Copy as Markdown", markdown, source)),
    el("details", el("summary", "Show the Markdown"), source),
    table(SUPPORT_HEADINGS, rows, ([op, ...rest]) => [link({...choiceOf(backend), op, view: ""}, wrappable(op)), ...rest], 200),
    absent.length > 0 && el("p.faint", "Nothing ran of ", commas(absent.map(wrappable)), "."));
}

function support() {
  const all = [...grouped(chosenCells(), cell => cell.backend)];
  return all.length <= 2 ? all.map(supportOf) : [el("p", "Choose a backend for its support table."),
    table(["Backend", "About"], all, ([backend]) => [link(choiceOf(backend), wrappable(backend.name)), backend.description], 40)];
}
