import { Command } from "commander";
import { ReleaseError } from "../error";
import { publish, type PublishOptions } from "../publish/publish";
import { taggedPackages } from "../publish/tagged";
import { git, run } from "../run";
import { runCommand } from "./command-line";

function release(options: PublishOptions): void {
  if (git("status", "--porcelain") !== "") throw new ReleaseError("There are uncommitted changes.");
  const branch = git("symbolic-ref", "--short", "HEAD");
  run("nx", ["release", "--skip-publish"]);
  const packages = taggedPackages();
  if (packages.length === 0) return console.log("There is nothing to release.");

  publish(packages, options);
  const tags = packages.map(({ tag }) => tag);
  push(tags, branch);
  console.log(`Released ${tags.join(", ")}.`);
}

/** The tags go first, and alone: they keep the release commit even if the branch has moved on and won't take it. */
function push(tags: readonly string[], branch: string): void {
  run("git", ["push", "--atomic", "origin", ...tags.map((tag) => `refs/tags/${tag}`)]);
  try {
    run("git", ["pull", "--no-rebase", "--ff", "--no-edit", "origin", branch]);
    run("git", ["push", "origin", branch]);
  } catch (error) {
    throw new ReleaseError(
      `${(error as Error).message} The release is published and tagged. Merge the tag ${tags[0]} into ${branch} by hand.`,
    );
  }
}

runCommand(
  new Command("npm run release --")
    .description("Versions the packages that have a plan, publishes them, and only then pushes. It can be run again.")
    .option("--new-packages", "also publish packages that the registry has never had")
    .option("--repository <url>", "the repository to name in the published manifests, as provenance requires")
    .action(release),
);
