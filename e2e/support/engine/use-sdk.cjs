// Preloaded, it gives every module the @pulumi/pulumi of the working folder, so that no provider's SDK is installed twice.
const Module = require("node:module");

const resolve = Module._resolveFilename;
const paths = [process.cwd()];

Module._resolveFilename = function (request, parent, isMain, options) {
  return resolve.call(this, request, parent, isMain, /^@pulumi\/pulumi(\/|$)/.test(request) ? { paths } : options);
};
