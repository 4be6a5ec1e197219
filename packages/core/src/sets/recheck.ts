// Some transforms run after the set has passed a resource: the stack's, and those of an ancestor that the set has not
// seen being constructed. Where there may be any, the checks are judged once more. That changes nothing, and so loses nothing.
import type * as pulumi from "@pulumi/pulumi";
import { throughEngine } from "../engine/transform";
import { stackType, typesIn, urnOf } from "../pulumi/resources";
import type { Met } from "../rules/rule";
import type { Finding } from "../types/rules";
import { dutiesOf } from "./duties";
import { isFailure } from "./findings";
import { keyOf, type Member, type RuleSet } from "./set";

export function recheckTransform(set: RuleSet): pulumi.ResourceTransform {
  return throughEngine(async ({ raw, read }) => {
    // A plugin's component comes again with no inputs.
    const members = raw.custom || Object.keys(raw.props).length > 0 ? set.passed.get(keyOf(raw)) : undefined;
    if (members === undefined) return undefined;
    // An old engine doesn't say who the parent is. Then, of two resources with one key, neither gets the other's exemptions.
    const above = String(typesIn(await urnOf(raw.opts.parent)));
    const own = members.find((member) => raw.opts.parent && String(typesAbove(member)) === above);
    const each = await Promise.all((own ? [own] : members).map((member) => failuresOf(set, member, read())));
    const error = await set.report(each.flat(), raw.opts.parent);
    if (error) throw error;
    return undefined;
  });
}

function typesAbove({ parent }: Member): string[] {
  return parent === undefined || parent.type === stackType ? [] : [...typesAbove(parent), parent.type];
}

async function failuresOf(set: RuleSet, member: Member, met: Met): Promise<Finding[]> {
  const judged = dutiesOf(set, member, met, true).map(async ({ openers, gaps, applies, conclude }) => {
    const works = applies === false ? [] : openers.map((open) => open(met.opts));
    const remarks = [...works.map((work) => work.judge(met.props)), ...gaps.map((find) => find(met.props))];
    return conclude((await Promise.all(remarks)).flat());
  });
  const failures = (await Promise.all(judged)).flat().filter(isFailure);
  return failures.map((it) => ({ ...it, message: `${it.message}, after a transform that runs later than the set` }));
}
