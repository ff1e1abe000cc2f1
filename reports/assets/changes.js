// What changed since the baseline, and what the run was.
const CHANGES = {
  broke: "They ran in the baseline without failing.",
  new: "The baseline did not run them.",
  lost_precision: "They still pass, with an error that has grown at least 4 times, to a quarter of its bound or more.",
  fixed: "", no_longer_run: "",
};

function changeSection([key, meaning]) {
  const {title, count, cells: changed} = digest.changes[key];
  const rows = changed.map(placed).filter(isChosen).sort((a, b) => (b.now ?? 0) - (a.now ?? 0));
  const unlisted = count - total(changed, row => row.count);
  const isFailure = key === "broke" || key === "new";
  const choice = row => ({...choiceOf(row.backend), op: row.op, type: row.type, layout: row.layout,
                          view: isFailure ? "failures" : key === "lost_precision" ? "precision" : "coverage"});
  return (isFailure || !chosen.failing) && el("section", {id: key},
    el("h2", `${title}: ${number(total(rows, row => row.count))}${unlisted ? `, and up to ${number(unlisted)} unlisted` : ""}`),
    rows.length > 0 && el("p.faint", meaning),
    table(["Operator, type and layout", "Backend", "Variants", "Example"], rows, row => [
      link(choice(row), wrappable(`${row.op} ${row.cell}`)), wrappable(row.backend.name), number(row.count),
      [code(row.id), row.now && el("div", `From ${(row.before ?? 0).toPrecision(2)} of its bound to ${row.now.toPrecision(2)}`)]], 10));
}

const changes = () => Object.entries(CHANGES).map(changeSection);

function selectionText() {
  const {variants, paths, filters, ops, tags, skipped_tags: skipped} = digest.run.selection;
  const clause = (words, list) => list?.length ? `${words} ${list.join(", ")}` : "";
  return `${plural(variants, "variant")} from ${paths?.join(", ") || "the stock cases"}${clause(" of", ops)}` +
    `${clause(" matching", filters)}${clause(" tagged", tags)}${clause(", less the tags", skipped)}.`;
}

function runDetails() {
  const {run} = digest;
  // The page counts known failures apart, so their note would mislead.
  const notes = digest.notes.filter(note => !note.endsWith("(xfail)."))
    .map(note => el("p", note.split("`").map((part, at) => at % 2 ? code(part) : wrappable(part))));
  return [
    section("run", "The run", [
      facts([["Plumbline", run.version], ["Started", run.started], ["Seed", run.seed],
             ["Machine", (run.machines ?? [run.machine]).filter(Boolean).map(machine => el("div", machineText(machine)))],
             ["Remote", run.remote], ["Launcher", run.launcher],
             ["Cases", wrappable(`${selectionText()} Fingerprint ${run.selection.fingerprint}.`)]]), notes]),
    section("platforms", "Where each backend ran", table(["Backend", "Processor", "Emulator", "Ran"], chosenBackends(), backend => [
      wrappable(backend.name), [`${backend.architecture}, ${backend.processor}`, el("div.faint", backend.cpu_features)],
      backend.emulator, backend.share]))];
}
