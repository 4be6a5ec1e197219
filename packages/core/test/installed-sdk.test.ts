import { BuilderError } from "@pulumi-builders/core";
import { defineModule, type Table } from "@pulumi-builders/core/abi/v1";
import { expect, test, vi } from "vitest";

class Widget {
  constructor(
    readonly name: string,
    readonly args: unknown,
  ) {}
}

function builders(
  installed: string | undefined,
  load: Table["load"] = () => ({ Widget, getWidget: (args: unknown) => args }),
) {
  const readShape = vi.fn(() => JSON.stringify({ fields: { size: "scalar" } }));
  const shapes = Object.defineProperty({}, "widgetArgs", { get: readShape });
  const sdk = { name: "@acme/sdk", version: "2.10.0", installedVersion: () => installed };
  const define = defineModule({}, { sdk, load, shapes });
  return {
    readShape,
    widget: define.resource("Widget", "widgetArgs") as (name: string, args?: unknown) => Widget,
    getWidget: define.invoke("getWidget", "widgetArgs") as () => unknown,
    widgetArgs: define.args("widgetArgs") as () => unknown,
  };
}

test.each(["2.9.9", "2.10.0-alpha.1", "1.99.0"])(
  "an SDK at %s is too old, and the error names both versions",
  (installed) => {
    const { widget, getWidget, widgetArgs } = builders(installed);
    for (const use of [() => widget("w"), getWidget, widgetArgs]) {
      expect(use).toThrow(BuilderError);
      expect(use).toThrow(`These builders need @acme/sdk 2.10.0 or later, but ${installed} is installed.`);
    }
  },
);

test.each(["2.10.0", "2.11.0-alpha.1", "${VERSION}", undefined])("an SDK at %s is used", (installed) => {
  expect(builders(installed).widget("w", (w: any) => w.size(1))).toEqual(new Widget("w", { size: 1 }));
});

const missing = (specifier: string) => () => {
  throw Object.assign(new Error(`Cannot find module '${specifier}'`), { code: "MODULE_NOT_FOUND" });
};

test.each([
  ["class", () => ({})],
  ["module", missing("@acme/sdk/widgets")],
])("a %s that a newer SDK removed is an error that names both versions", (_, load) => {
  expect(() => builders("2.12.0", load).widget("w")).toThrow(
    "@acme/sdk 2.12.0 has no Widget; these builders are for 2.10.0",
  );
});

test("another failure to load the SDK is passed on", () => {
  expect(() => builders("2.12.0", missing("left-pad")).widget("w")).toThrow("Cannot find module 'left-pad'");
});

test("nothing is loaded or built before a function is called, and only once after", () => {
  const load = vi.fn(() => ({ Widget }));
  const { widget, readShape } = builders("2.10.0", load);
  expect([load.mock.calls.length, readShape.mock.calls.length]).toEqual([0, 0]);
  for (const name of ["a", "b"]) widget(name, () => {});
  expect([load.mock.calls.length, readShape.mock.calls.length]).toEqual([1, 1]);
});
