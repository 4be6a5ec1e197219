// Runs one of the growth cases with some number of items, and measures up to the resolved value.
const pulumi = require("@pulumi/pulumi");
const cases = require("./growth-cases.cjs");

const [name, count] = process.argv.slice(2);

function cpuMilliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function measure(items) {
  const numbers = Array.from({ length: items }, (_, i) => i);
  const heap = [];
  let paused = 0;
  const measureHeap = () => {
    const start = cpuMilliseconds();
    globalThis.gc();
    heap.push(process.memoryUsage().heapUsed);
    paused += cpuMilliseconds() - start;
  };
  const start = cpuMilliseconds();

  measureHeap();
  const { build, itemsOf = Object.keys } = cases[name];
  const built = build(numbers, measureHeap);
  measureHeap();
  const value = await pulumi.output(built).promise();
  measureHeap();

  const milliseconds = cpuMilliseconds() - start - paused;
  if (itemsOf(value).length !== items) throw new Error(`${itemsOf(value).length} items came out, not ${items}.`);
  return { milliseconds, megabytes: (Math.max(...heap) - heap[0]) / 2 ** 20 };
}

// Warm, so that compiling the code doesn't flatter the ratio by weighing on the smaller count.
void (async () => {
  for (let round = 0; round < 5; round++) await measure(cases[name].few / 2);
  console.log(JSON.stringify(await measure(Number(count))));
})();
