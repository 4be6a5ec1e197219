// npm runs the root's `prepare` after a workspace install too. Only when it packs a git dependency does it set this.
if (process.env.npm_package_resolved) {
  // The clone is thrown away, so a cache would only fill the user's home folder.
  require("node:child_process").execSync("nx run-many -t build --skip-nx-cache", { stdio: "inherit" });
}
