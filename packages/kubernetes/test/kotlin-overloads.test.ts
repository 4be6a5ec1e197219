import type { PodSchedulingGateArgsBuilder } from "@pulumi-builders/kubernetes/core/v1/inputs";
import { test } from "vitest";
import { blockForms, listForms, nullForm } from "../../../test/support/kotlin-forms";
import { expectSpec } from "../../../test/support/pods";

test.each([
  nullForm,
  ...listForms({ name: "a" }, { name: "b" }),
  ...blockForms({ name: "a" }, (gate: PodSchedulingGateArgsBuilder) => gate.name("a")),
])("schedulingGates%s", (_, call, plain) =>
  expectSpec(
    (spec) => void call(spec.schedulingGates),
    () => ({ schedulingGates: plain() }),
  ),
);
