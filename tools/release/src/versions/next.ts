import semver from "semver";
import { ReleaseError } from "../error";

/** `7.48` */
export function lineOf(version: string): string {
  return `${semver.major(version)}.${semver.minor(version)}`;
}

/** A provider's next version: its SDK's major.minor, and the first patch above those released. */
export function nextProviderVersion(sdkVersion: string, released: readonly string[]): string {
  const line = lineOf(sdkVersion);
  const patches = released
    .filter((version) => lineOf(version) === line && !semver.prerelease(version))
    .map((version) => semver.patch(version));
  return `${line}.${Math.max(-1, ...patches) + 1}`;
}

/** The version that a provider gets when `nx release` is asked for a bump, such as `minor`, or for an exact version. */
export function providerVersionFor(request: string, sdkVersion: string, released: readonly string[]): string {
  if (["major", "minor", "patch"].includes(request)) return nextProviderVersion(sdkVersion, released);
  const line = lineOf(sdkVersion);
  if (semver.valid(request) && lineOf(request) === line && !released.includes(request)) return request;
  throw new ReleaseError(
    `"${request}" is no new version for builders of SDK ${sdkVersion}. Ask for "patch", or for an exact ${line}.x that has not been released.`,
  );
}
