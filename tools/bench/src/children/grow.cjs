// Calls `add` many times on one field, and measures up to the resolved value.
const pulumi = require("@pulumi/pulumi");
const { podSpecArgs } = require("@pulumi-builders/kubernetes/core/v1/inputs");

const [kind, base, count] = process.argv.slice(2);
const field = kind === "list" ? "volumes" : "nodeSelector";

async function addMany(calls) {
  const empty = kind === "list" ? [] : {};
  const heap = [];
  const measureHeap = () => {
    const start = performance.now();
    globalThis.gc();
    heap.push(process.memoryUsage().heapUsed);
    paused += performance.now() - start;
  };
  let paused = 0;
  const start = performance.now();

  measureHeap();
  const spec = podSpecArgs((s) => {
    s.containers();
    s[field](base === "Output" ? pulumi.output(empty) : empty);
    for (let i = 0; i < calls; i++) s[field].add(kind === "list" ? { name: `v${i}` } : [`k${i}`, "v"]);
    measureHeap();
  });
  measureHeap();
  const value = base === "Output" ? await spec[field].promise() : spec[field];
  measureHeap();

  const milliseconds = performance.now() - start - paused;
  if (Object.keys(value).length !== calls) throw new Error("An item was lost.");
  return { milliseconds, megabytes: (Math.max(...heap) - heap[0]) / 2 ** 20 };
}

// Warm, so that compiling the code doesn't flatter the ratio by weighing on the smaller count.
void (async () => {
  for (let round = 0; round < 5; round++) await addMany(2000);
  console.log(JSON.stringify(await addMany(Number(count))));
})();
