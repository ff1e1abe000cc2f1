// The groups of failures, and one group with its example. A group has only its chosen parts.
function chosenGroups() {
  const sought = (chosen.find ?? "").trim().toLowerCase();
  const mentions = (...texts) => texts.flat().some(text => text?.toLowerCase().includes(sought));
  return groups.map(group => {
    const named = mentions(group.reason, group.known, group.when, group.processors);
    const parts = group.parts.filter(part => isChosen(part) && (named || mentions(part.ids, part.kernels)));
    return {...group, parts, count: total(parts, part => part.count), isWhole: parts.length === group.parts.length};
  }).filter(group => group.count > 0)
    .sort((a, b) => (a.verdict === "xfail") - (b.verdict === "xfail") || b.count - a.count);
}

function groupTitle({count, verdict, reason, parts}) {
  const names = valueOf => firstFew(distinct(parts.map(valueOf)).sort(byName).map(wrappable), 3);
  return [plural(count, verdict === "xfail" ? "known failure" : "failure"), " on ",
          names(part => part.backend.name), `: ${reason} in `, names(part => part.op)];
}

const groupLine = group => el(`a.group.${group.verdict}`, {href: addressWith({view: "failures", group: group.key})},
  el("b", groupTitle(group)),
  el("span", wrappable([group.known ?? group.when, group.processors].filter(Boolean).join(" · "))));

function knownLink({parts, known}) {
  const address = parts[0].backend.links[known];
  return /^https?:\/\//.test(address) ? el("a", {href: address, rel: "noreferrer"}, wrappable(address)) : address;
}

function example(parts) {
  const part = parts.find(({told}) => told) ?? parts.find(({rerun}) => rerun);
  if (!part) {
    return el("p.faint", "The page had no room for an example of this choice. results.jsonl has them all.");
  }
  const told = part.told?.replace(/^ {2}(map|rerun|shrink) .*\n( {11}.*\n)*/gm, "");
  return el("div", {id: "example"}, el("h3", "For example"),
    el("div.evidence", el("div", el("pre", wrappable(told ?? `${part.ids[0]} on ${part.backend.name}`))),
      part.spread && heatMap(part.spread, part.shape)),
    command("rerun", part.rerun), command("shrink", part.shrink));
}

function groupView(group) {
  const {parts, isWhole} = group;
  const ids = parts.flatMap(part => part.ids ?? []);
  const moreCases = group.case_count - group.cases.length;
  const narrowTo = part => ({...choiceOf(part.backend), op: part.op, type: part.type, layout: part.layout, group: group.key});
  return el(`section.${group.verdict}`, {id: "failure"},
    el("p", link({}, "← All groups")), el("h2", groupTitle(group)),
    facts([["Known", group.known], ["Link", knownLink(group)], ["When", group.when && wrappable(group.when)],
           ["Where", group.where], ["Processor", group.processors],
           ["Kernels", distinct(parts.flatMap(part => part.kernels ?? [])).join(", ")],
           ["Cases", isWhole && [commas(group.cases.map(code)), moreCases > 0 && ` and ${number(moreCases)} more`]]]),
    example(parts),
    parts.length > 1 && table(["Operator, type and layout", "Backend", "Variants"], parts, part => [
      link(narrowTo(part), wrappable(`${part.op} ${part.type} ${part.layout}`)), wrappable(part.backend.name),
      number(part.count)], 12),
    ids.length > 0 && el("details", el("summary", ids.length < group.count ? `${number(ids.length)} of its variants` : "Its variants"),
      el("pre", wrappable(ids.join("\n")))));
}

function failureList() {
  const found = chosenGroups();
  const part = (id, title, verdict) => found.some(group => group.verdict === verdict) &&
    el("section", {id}, el("h2", title), found.filter(group => group.verdict === verdict).map(groupLine));
  return [part("failures", "Failures, by likely cause", "fail"), part("known", "Known failures", "xfail"),
          found.length === 0 && el("p", "No failure is among what you have chosen."),
          digest.more_groups > 0 && el("p.faint", `${plural(digest.more_groups, "smaller group")} are only in results.jsonl.`)];
}

// Typing redraws only the list, so that the box keeps the cursor.
function search({target}) {
  history.replaceState(null, "", addressWith({find: target.value}));
  readAddress();
  fill("found", failureList());
}

function failures() {
  const opened = chosenGroups().find(({key}) => key === chosen.group);
  return opened ? groupView(opened) : [
    el("input", {type: "search", name: "find", value: chosen.find, oninput: search,
                 placeholder: "Find a case, cause or kernel", "aria-label": "Find a case, cause or kernel"}),
    el("div", {id: "found"}, failureList())];
}
