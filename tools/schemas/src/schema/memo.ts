import type { Choices } from "./choices";
import type { Keywords } from "./source";
import type { Site } from "./site";

const objectKeywords = ["properties", "required", "patternProperties", "additionalProperties", "unevaluatedProperties"];

/**
 * Makes each object type once, however many `$ref`s lead to it. Its fields are read later, level by level, so that a
 * recursive type ends, and a shared one is named after its shortest path.
 */
export class ObjectMemo {
  private readonly numbers = new Map<Keywords, number>();
  private readonly ids = new Map<string, string>();
  private readonly unread: (() => void)[] = [];

  idOf(choices: Choices, site: Site, make: () => { readonly id: string; readonly read: () => void }): string {
    // A CRD has no `$ref`, and what its YAML repeats with an alias is still named after each path.
    const key = site.source.dialect === "crd" ? undefined : this.keyOf(choices, site);
    const known = key === undefined ? undefined : this.ids.get(key);
    if (known !== undefined) return known;
    const { id, read } = make();
    if (key !== undefined) this.ids.set(key, id);
    this.unread.push(read);
    return id;
  }

  finish(): void {
    for (const read of this.unread) read();
    this.unread.length = 0;
  }

  private keyOf(choices: Choices, { sdkType }: Site): string {
    const numbers = choices.map((choice) =>
      choice
        .filter((part) => objectKeywords.some((keyword) => keyword in part))
        .map((part) => this.numbers.get(part) ?? this.numbers.set(part, this.numbers.size).size - 1)
        .toSorted((a, b) => a - b),
    );
    return JSON.stringify([numbers, sdkType?.kind === "object" && sdkType.shape]);
  }
}
