// Nx can't load TypeScript on Node 20 without a transpiler of its own.
require("tsx/cjs");
module.exports = require("../src/versions/actions.ts");
