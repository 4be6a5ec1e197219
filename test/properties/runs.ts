// PROPERTY_SEED and PROPERTY_SCALE search further than a quick test can.
const seed = Number(process.env["PROPERTY_SEED"] ?? 1);

export const runs = (count: number) => ({ seed, numRuns: count * Number(process.env["PROPERTY_SCALE"] ?? 1) });
