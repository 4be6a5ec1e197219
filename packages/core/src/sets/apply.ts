// A set at work on one resource, whichever way it came: every edit in order, and then every check.
import type * as pulumi from "@pulumi/pulumi";
import { mergeOptions } from "../build/options";
import type { Lazy } from "../pulumi/marks";
import type { Finding } from "../types/rules";
import type { Dictionary } from "../values/kinds";
import type { Edit, Met, Remark, Work } from "../rules/rule";
import type { Duty } from "./duties";
import { changedOptions, isOutdated, watchOptions, type Reading } from "./options";

export interface Outcome {
  readonly props: Dictionary;
  /** Those of each rule that gives any, to merge over the resource's own. */
  readonly options: readonly Edit["options"][];
  readonly findings: Promise<Finding[]>;
}

export function applySet(duties: readonly Duty[], { props: given, opts: own }: Met): Outcome {
  // The rules at "warn" work on a trial, which is what the resource would be if they were at "error".
  let [props, trial, opts] = [given, given, own];
  const options: Edit["options"][] = [];
  const trialOptions: Edit["options"][] = [];

  function edit(work: Work, { entry }: Duty, applies: true | Lazy): Promise<Remark[]> {
    const tried = work.edit(trial, applies);
    const made = entry.level === "error" && trial !== props ? work.edit(props, applies) : tried;
    const before = opts;
    trial = tried.props;
    if (entry.level === "error") props = made.props;
    if (!isNone(tried.options)) trialOptions.push(tried.options);
    if (isNone(made.options)) return made.remarks;
    if (entry.level === "error") {
      options.push(made.options);
      if (Array.isArray(made.options)) opts = mergeOptions(opts, made.options);
    }
    return Promise.all([made.remarks, made.options]).then(([remarks, changes]) => [
      ...remarks,
      ...changedOptions(changes, before).map((path): Remark => ({ status: "changed", path })),
    ]);
  }

  const edited = duties.map((duty) => {
    const { applies } = duty;
    if (applies === false) return { duty, steps: [] };
    const steps = duty.openers.map((open) => {
      const reading: Reading = { opts, names: [] };
      const work = open(watchOptions(reading));
      return { open, reading, work, remarks: edit(work, duty, applies) };
    });
    return { duty, steps };
  });

  const settle = (each: readonly Edit["options"][]): Promise<pulumi.ResourceOptions[]> =>
    Promise.all(each).then((changes) => changes.flat());
  const results = { error: [props, settle(options)], warn: [trial, settle(trialOptions)] } as const;

  const findings = edited.map(async ({ duty, steps }) => {
    const [result, changing] = results[duty.entry.level];
    const first = steps.map(({ work }) => work.judge(result));
    const [changes] = await Promise.all([changing, ...first]);
    // A block gets options as plain values. If one that it read has changed, only another run has the right checks.
    const verdicts = steps.map(({ open, reading }, index) =>
      isOutdated(reading, changes) ? open(mergeOptions(own, changes)).judge(result) : first[index]!,
    );
    const remarks = [...steps.map((step) => step.remarks), ...verdicts, ...duty.gaps.map((find) => find(result))];
    return duty.conclude((await Promise.all(remarks)).flat());
  });

  return { props, options, findings: Promise.all(findings).then((each) => each.flat()) };
}

function isNone(options: Edit["options"]): boolean {
  return Array.isArray(options) && options.length === 0;
}
