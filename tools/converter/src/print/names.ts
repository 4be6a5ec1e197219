import { isIdentifier, isReserved } from "@pulumi-builders/generator";

/** The first candidate that is free, or else the last one with a number. */
export function freeName(candidates: readonly string[], isTaken: (name: string) => boolean): string {
  const isFree = (name: string): boolean => isIdentifier(name) && !isReserved(name) && !isTaken(name);
  const base = candidates.findLast(isIdentifier) ?? "builder";
  let name = candidates.find(isFree);
  for (let count = 2; name === undefined; count++) name = [`${base}${count}`].find(isFree);
  return name;
}

/** For `volumeMounts`: `m`, `mount`, `vm`, `volumeMount`, `volumeMountArgs`. */
export function parameterNames(subject: string): string[] {
  const singular = subject.replace(/ies$/, "y").replace(/(?<=ss|x|ch)es$|(?<![sui])s$/, "");
  const words = (singular.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).map((word) => word.toLowerCase());
  const last = words.findLast((word) => word.length > 1) ?? "builder";
  return [last[0]!, last, words.map((word) => word[0]).join(""), singular, `${singular}Args`];
}

/** For a module of `aws`: `s3`, `awsS3`. For `apps/v1`: `apps`, `appsV1`, and so on. */
export function moduleNames(provider: string, module: string): string[] {
  if (module === "") return [camelCase([provider]), camelCase([provider, "builders"])];
  const folders = module.split("/");
  const unversioned = folders.filter((folder) => !/^v\d/.test(folder));
  return [unversioned, folders, [provider, ...folders]].map(camelCase);
}

/** For a file of the SDK itself: `awsEc2`, `awsInputs`. The short names are for its builders. */
export function fileNames(provider: string, file: string): string[] {
  const folders = file
    .replace(/\/index$/, "")
    .replace(/^types\/(input|output)$/, "$1s")
    .replace(/^types\//, "")
    .split("/");
  return [camelCase([provider, ...folders]), camelCase([provider, ...folders, "sdk"])];
}

function camelCase(parts: readonly string[]): string {
  return parts.join("-").replaceAll(/[^A-Za-z\d]+(.?)/g, (_, letter: string) => letter.toUpperCase());
}
