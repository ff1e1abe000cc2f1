// bench.html: the first backend's speed over each other's, as harness/timing/page.c writes it.
const ratioText = ratio => ratio.toFixed(2);
const geometricMean = points => Math.exp(total(points, ({ratio}) => Math.log(ratio)) / points.length);

function seconds(time) {
  const power = Math.min(Math.max(Math.ceil(-Math.log10(time) / 3), 0), 3);
  return `${(time * 1000 ** power).toPrecision(3)} ${["s", "ms", "µs", "ns"][power]}`;
}

// A strip of dots for each operator, on a log scale that is the same on both sides of 1.
function ratioPlot(points) {
  const strips = [...grouped(points, ({op}) => op)];
  const reach = Math.max(Math.ceil(most(points, ({ratio}) => Math.abs(Math.log2(ratio)))), 1);
  const [left, width, line] = [8, 344, 30];
  const bottom = strips.length * line + 4;
  const x = ratio => left + width * (Math.log2(ratio) / reach + 1) / 2;
  const ticks = [-1, -0.5, 0, 0.5, 1].map(share => 2 ** (share * reach));
  return el("svg.plot.ratios", {viewBox: `0 0 ${width + 2 * left} ${bottom + 12}`, role: "img",
                                "aria-label": "Ratios of speed, by operator"},
    ticks.map((ratio, at) => [
      el(ratio === 1 ? "line.limit" : "line", {x1: x(ratio), x2: x(ratio), y1: 0, y2: bottom}),
      el("text", {x: x(ratio), y: bottom + 10, "text-anchor": {0: "start", 4: "end"}[at] ?? "middle"},
        `${+ratio.toPrecision(2)}`)]),
    strips.map(([op, own], at) => [
      el("text", {x: left + 2, y: at * line + 11}, `${op}: ${ratioText(geometricMean(own))}`),
      own.map(({id, ratio}) => el(`circle.${ratio < 1 ? "fail" : "pass"}`, {cx: x(ratio), cy: at * line + 21, r: 3.5},
        el("title", `${id}: ${ratioText(ratio)}`)))]));
}

function comparison(peer, at) {
  const points = digest.variants.filter(({backends}) => backends[at + 1].ratio).map(({id, op, backends}) =>
    ({id, op, ratio: backends[at + 1].ratio, own: backends[0], other: backends[at + 1]})).sort((a, b) => a.ratio - b.ratio);
  const time = ({median, spread}) => `${seconds(median)}, spread ${Math.round(100 * spread)}%`;
  return el("section", el("h2", wrappable(`Over ${peer.name}`)), el("p.faint", peer.description),
    points.length === 0 ? el("p", "No variant was timed on both.") : [
      el("p", "Geometric mean ", el("b", ratioText(geometricMean(points))),
        ` of ${plural(points.length, "variant")}; the worst is ${ratioText(points[0].ratio)}.`),
      ratioPlot(points),
      table(["Variant", "Ratio", digest.first, peer.name], points,
        point => [code(point.id), ratioText(point.ratio), time(point.own), time(point.other)], 10)]);
}

const untimed = digest.variants.flatMap(({id, backends}) => backends.filter(({median}) => !median).map(one => ({id, ...one})))
  .sort((a, b) => (b.verdict === "fail") - (a.verdict === "fail"));
const [first, ...peers] = digest.run.backends;

document.title = `Speed of ${first.name} · Plumbline`;
["views", "filters"].forEach(id => document.getElementById(id).remove());
fill("verdict",
  el("p.faint", `Plumbline ${digest.run.version} benchmark · ${digest.run.started} · ${machineText(digest.run.machine)}`),
  el(digest.failed ? "h1.fail" : "h1", wrappable(`Speed of ${first.name}`), digest.failed > 0 && `: ${number(digest.failed)} failed`),
  el("p", `${first.description}. Each ratio is its speed over the other's in this run, so above 1 it is faster.`));
fill("view", peers.map(comparison),
  peers.length === 0 && table(["Variant", "Median"], digest.variants.filter(({backends}) => backends[0].median),
    ({id, backends}) => [code(id), seconds(backends[0].median)]),
  untimed.length > 0 && el("section", el("h2", "Not timed"), table(["Variant", "Backend", "Why"], untimed,
    row => [code(row.id), wrappable(row.backend), `${row.reason ?? row.verdict}: ${row.message}`], 10)));
