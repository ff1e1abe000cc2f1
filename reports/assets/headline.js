// The verdict of the whole run, which no filter changes. It is green only if nothing is wrong.
const namesOf = some => distinct(some.map(backend => backend.library));

function listed(names) {
  return names.length > 3 ? `${names.length} backends`
    : new Intl.ListFormat("en-GB").format(names);
}

function headline() {
  const {total: {pass, fail, xfail}, state, changes} = digest;
  const having = verdict => listed(namesOf(digest.backends.filter(({counts}) => counts[verdict])));
  const idle = [...digest.backends.filter(({counts}) => !counts.pass && !counts.fail && !counts.xfail)
    .map(({name}) => name), ...digest.run.missing_backends ?? []];
  const known = xfail && `${plural(xfail, "known failure")} on ${having("xfail")}`;
  const clauses = [
    changes?.broke.count && `${plural(changes.broke.count, "variant")} broke since ${changes.name}`,
    fail && `${plural(fail, "failure")} on ${having("fail")}`,
    state === "failed" && !fail && `the run fails: ${digest.trouble}`,
    state === "incomplete" && "the run is incomplete",
    state === "empty" && "nothing ran",
    !fail && known,
    state !== "empty" && idle.length > 0 && `${listed(idle)} ran nothing`,
    !fail && changes?.lost_precision.count && `${plural(changes.lost_precision.count, "variant")} lost precision`,
  ].filter(Boolean);
  const words = clauses.join("; ").replace(/^(the|nothing)\b/, word => word[0].toUpperCase() + word.slice(1));
  return fail || state === "failed" || state === "empty" ? ["fail", words]
    : words ? ["xfail", words] : ["pass", `Passed: ${pass === 1 ? "the variant" : `all ${number(pass)} variants`} that ran`];
}

function verdict() {
  const [kind, words] = headline();
  const {run, changes} = digest;
  document.title = `${words} · Plumbline`;
  return [
    el("p.faint", `Plumbline ${run.version} conformance report · ${run.started} · seed ${run.seed}`),
    el(`h1.${kind}`, wrappable(words)),
    el("p", countsLine(digest.total),
      digest.trouble && !words.includes(digest.trouble) && `. The run fails: ${digest.trouble}.`),
    changes && el("p", "The baseline is ", code(changes.name), `, started at ${changes.started}.`),
  ];
}
