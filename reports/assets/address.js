// All that the reader has chosen lies after the # of the address, so it survives a reload.
let chosen = {};

function readAddress() {
  chosen = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

// The address with some choices changed. An empty value drops one.
function addressWith(changes) {
  const kept = Object.entries({...chosen, group: "", ...changes}).filter(([, value]) => value);
  return `#${new URLSearchParams(kept)}`;
}

const link = (changes, ...children) => el("a", {href: addressWith(changes)}, children);

function go(changes) {
  location.hash = addressWith(changes);
}

// The filters that pick out one backend, or one kernel of it on one processor.
const choiceOf = backend => ({
  backend: backend.library, kernel: backend.kernel,
  cpu: backend.name.includes("@") ? backend.processor : "",
});

const isChosen = place => Object.entries(AXES).every(([axis, {of}]) => !chosen[axis] || of(place) === chosen[axis]);
const isNarrowed = () => chosen.op || chosen.type || chosen.layout || chosen.failing;

const chosenBackends = () => digest.backends.filter(backend =>
  ["backend", "kernel", "cpu"].every(axis => !chosen[axis] || AXES[axis].of({backend}) === chosen[axis]));

function chosenCells() {
  const some = cells.filter(isChosen);
  return chosen.failing ? some.filter(({sums}) => hasFailures(sums.counts)) : some;
}
