// Unpacks the digest, as harness/report/page_data.c and page_cells.c write it, into places: lists
// of things that each have a backend, an operator, a type and a layout for the filters to test.
const PACKED_VERDICTS = ["pass", "fail", "unsupported", "skipped", "xfail"];
const BITS_A_WORD = 30;

const backends = new Map(digest.backends.map(backend => [backend.name, Object.assign(backend, {
  library: backend.library ?? backend.name,
  processor: backend.cpu ?? backend.emulated_cpu ?? (backend.emulated ? "emulated" : "native"),
})]));

// A baseline may name a backend that this run lacks.
function placed(item) {
  const [type, layout] = item.cell.split(" ");
  const backend = backends.get(item.backend) ?? {name: item.backend, library: item.backend};
  return {...item, backend, type, layout};
}

const textCounts = packed => packed.flatMap((text, at) => at % 2 ? [] : [[digest.texts[text], packed[at + 1]]]);

function unpackCell([name, counts, causes, figures = [], errors = [], covered = [], kernels = []]) {
  const [closest = 0, elements = 0, span = 0, workspace = 0, standIns = 0] = figures;
  const [type, layout] = digest.texts[name].split(" ");
  return {
    type, layout, errors, covered, elements, span, workspace, standIns, closest: closest / 1000,
    counts: Object.fromEntries(PACKED_VERDICTS.map((verdict, at) => [verdict, counts[at] ?? 0])),
    causes: textCounts(causes), kernels: textCounts(kernels),
  };
}

const operators = digest.operators.map(([declared, ...packed]) =>
  ({declared: digest.texts[declared], cells: packed.map(unpackCell)}));

const cells = digest.backends.flatMap(backend => Object.entries(backend.ops).flatMap(([op, at]) =>
  operators[at].cells.map(sums => ({backend, op, type: sums.type, layout: sums.layout, sums}))));

const groups = digest.groups.map((group, at) => ({...group, key: `${at + 1}`, parts: group.parts.map(placed)}));

function countsOf(some) {
  const sum = {pass: 0, fail: 0, xfail: 0, unsupported: 0, skipped: 0};
  some.forEach(({sums: {counts}}) => PACKED_VERDICTS.forEach(verdict => {
    sum[verdict] += counts[verdict] ?? 0;
  }));
  return sum;
}

const ranOf = counts => counts.pass + counts.fail + counts.xfail;
const hasFailures = counts => counts.fail + counts.xfail > 0;

// The share of the planned variants that ran. It is rounded down, so that 100% means all.
function tested(some, planned) {
  const counts = countsOf(some);
  const ran = ranOf(counts) - total(some, ({sums}) => sums.standIns);
  const all = planned ?? ran + counts.unsupported + counts.skipped;
  const share = all ? Math.floor(1000 * ran / all) / 10 : 0;
  return ran > 0 && share === 0 ? "under 0.1%" : `${share}%`;
}

function settingsOf(some, kind) {
  const words = [];
  some.forEach(({sums}) => sums.covered.forEach((word, at) => {
    words[at] |= word;
  }));
  return digest.settings
    .filter((setting, bit) => words[Math.floor(bit / BITS_A_WORD)] >> bit % BITS_A_WORD & 1 &&
      setting.startsWith(`${kind} `))
    .map(setting => setting.slice(kind.length + 1));
}

const byName = (a, b) => a.localeCompare(b, "en", {numeric: true});
const inOrderOf = order => (a, b) => order.indexOf(a) - order.indexOf(b);

// What a reader can choose by. Each is a filter, and an axis of the matrix.
const AXES = {
  backend: {label: "Backend", all: "All backends", of: place => place.backend.library},
  kernel: {label: "Kernel", all: "All kernels", of: place => place.backend.kernel},
  cpu: {label: "Processor", all: "All processors", of: place => place.backend.processor},
  op: {label: "Operator", all: "All operators", of: place => place.op, order: byName},
  type: {label: "Type", all: "All types", of: place => place.type, order: inOrderOf(digest.formats)},
  layout: {label: "Layout", all: "Both layouts", of: place => place.layout, order: byName},
};

function valuesOf(axis, places) {
  const values = distinct(places.map(AXES[axis].of)).filter(Boolean);
  return AXES[axis].order ? values.sort(AXES[axis].order) : values;
}
