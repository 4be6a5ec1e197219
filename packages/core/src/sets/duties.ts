// What each id of a set has to do with one resource.
import { isLazy, type Lazy } from "../pulumi/marks";
import { resolveFully, toOutput, type Resolution } from "../pulumi/outputs";
import type { Finding } from "../types/rules";
import { failure } from "../rules/failure";
import type { Concern, Met, Remark, Rule } from "../rules/rule";
import { exemptionOf, exemptionSubject } from "./exemptions";
import type { Entry, Member, RuleSet } from "./set";

export interface Duty {
  readonly entry: Entry;
  /** Those of the id's rules that cover the resource. */
  readonly covering: ReadonlyMap<Rule, Concern>;
  /** Each runs the block of one of those. */
  readonly openers: readonly NonNullable<Concern["open"]>[];
  readonly gaps: readonly NonNullable<Concern["gaps"]>[];
  /** False if the resource is exempt. */
  readonly applies: boolean | Lazy;
  /** Makes findings of what the rules have to say, by the id's level and exemptions. */
  conclude(remarks: readonly Remark[]): Promise<Finding[]>;
}

/** `isConstructed` is false for a plugin's resource, of which this process has no object. */
export function dutiesOf({ entries, builders }: RuleSet, member: Member, met: Met, isConstructed: boolean): Duty[] {
  return entries.flatMap((entry) => {
    const concerns = entry.rules.flatMap((rule): [Rule, Concern][] => {
      const concern = rule(met, builders);
      return concern ? [[rule, concern.after && !isConstructed ? madeByPlugin : concern]] : [];
    });
    if (concerns.length === 0) return [];
    const all = concerns.filter(([, { open, after }]) => open ?? after);
    const givesWay = (twin: Concern): boolean =>
      all.some(([, other]) => other.type === "own" && Boolean(other.after) === Boolean(twin.after));
    const covering = new Map(all.filter(([, concern]) => concern.type !== "twin" || !givesWay(concern)));
    // One rule that sees all of the resource answers for the id. But no edit makes up for an `after` that can't run.
    const isSeen = all.some(([, { gaps }]) => !gaps);
    const gaps = concerns.flatMap(([, concern]) => (isSeen && concern !== madeByPlugin ? [] : (concern.gaps ?? [])));
    const openers = [...covering.values()].flatMap(({ open }) => open ?? []);
    return [{ entry, covering, openers, gaps, ...underExemptions(entry, member, covering.size > 0) }];
  });
}

const madeByPlugin: Concern = {
  gaps: async () => [
    {
      status: "unchecked",
      message: "a plugin makes it, so after can't run for it. Have the component make what is needed",
    },
  ],
};

function underExemptions(entry: Entry, member: Member, isCovered: boolean): Pick<Duty, "applies" | "conclude"> {
  let exemption: ReturnType<typeof exemptionOf>;
  try {
    exemption = exemptionOf(member, entry);
  } catch (error) {
    exemption = Promise.reject(error);
  }
  const decided = isLazy(exemption) ? resolveFully(exemption) : { known: true, value: exemption };
  const { type, name } = member;
  const about = { rule: entry.id, type, name };

  async function conclude(remarks: readonly Remark[]): Promise<Finding[]> {
    const { known, value: reason } = await decided;
    if (typeof reason === "string") {
      const counts = isCovered || remarks.some(({ status }) => status === "unchecked");
      return counts ? [{ ...about, status: "exempt", reason }] : [];
    }
    return remarks.map((remark) =>
      toFinding(known || remark.status === "changed" ? remark : { ...remark, status: "deferred" }),
    );
  }

  function toFinding({ status, path, message: said }: Remark): Finding {
    const isWarned = entry.level === "warn" && status !== "deferred";
    const advice = `, or exempt it: { rule: ${JSON.stringify(entry.id)}, name: ${JSON.stringify(name)}, reason }`;
    const message = status === "unchecked" ? said + advice : (said ?? (isWarned ? "would be changed" : undefined));
    return { ...about, status: isWarned ? "warned" : status, ...(path && { path }), ...(message && { message }) };
  }

  const failed = (error: unknown): Finding[] => {
    const { message } = failure(error, exemptionSubject);
    return [toFinding({ status: "failed", message: `in an exemption's args, ${message}` })];
  };
  return {
    applies: decided instanceof Promise ? unlessExempt(decided) : exemption === undefined,
    conclude: (remarks) => conclude(remarks).catch(failed),
  };
}

/** A rule whose exemption can't be decided is not applied. That failure is among the findings. */
function unlessExempt(exemption: Promise<Resolution>): Lazy {
  return toOutput(
    exemption.then(
      (reason) => ({ ...reason, value: reason.known ? reason.value === undefined : undefined }),
      () => ({ value: false, known: true, secret: false, resources: [] }),
    ),
  );
}
