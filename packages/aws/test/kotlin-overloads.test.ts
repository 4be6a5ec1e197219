import { JobDefinition } from "@pulumi/aws/batch";
import { jobDefinition } from "@pulumi-builders/aws/batch";
import type { JobDefinitionEksPropertiesPodPropertiesInitContainerArgsBuilder as InitContainerBuilder } from "@pulumi-builders/aws/batch/inputs";
import { test } from "vitest";
import { blockForms, listForms, nullForm } from "../../../test/support/kotlin-forms";
import { expectSame } from "../../../test/support/programs";

const containers = [{ image: "app" }];

test.each([
  nullForm,
  ...listForms({ image: "a", args: ["x"] }, { image: "b", args: [] }),
  ...blockForms({ image: "a", args: ["x"] }, (c: InitContainerBuilder) => c.image("a").args("x")),
])("initContainers%s", (_, call, plain) =>
  expectSame(
    () =>
      jobDefinition("j", (job) => {
        job
          .type("container")
          .eksProperties.podProperties((pod) => void call(pod.containers(containers).initContainers));
      }),
    () =>
      new JobDefinition("j", {
        type: "container",
        eksProperties: { podProperties: { containers, initContainers: plain() } },
      }),
  ),
);
