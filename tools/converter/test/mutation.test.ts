// The SDK sees what happens to its args after the call, and builders don't.
import { expect, test } from "vitest";
import { convert, convertBody, sdkImport } from "./support/convert";

/** `USE(x)` is a call that holds the list of objects `x`, and `R` is such an object. */
const expand = (code: string) =>
  code
    .replaceAll(/USE\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)/g, 'new aws.ec2.SecurityGroup("a", { ingress: $1 })')
    .replaceAll(/\bR\b/g, '{ protocol: "tcp", fromPort: 1, toPort: 1, cidrBlocks: ["a"] }');

function expectLeft(body: string, reason: string, fileName?: string, others?: Record<string, string>) {
  const code = expand(body);
  const notes = [expect.stringContaining(reason)];
  expect(convertBody(code, fileName, others)).toEqual({ code, converted: 0, left: 1, notes });
}

test.each([
  "USE(rules); rules.push(R);",
  "USE(rules); rules.length = 0;",
  "USE(rules); rules[0].toPort++;",
  "USE(rules); delete rules[0].cidrBlocks;",
  "USE(rules); rules[0].cidrBlocks.sort();",
  'USE(rules); rules["push"](R);',
  "USE(rules); Object.assign(rules[0], { toPort: 2 });",
  'USE(rules); Reflect.set(rules[0], "toPort", 2);',
  "USE(rules); [rules[0].toPort] = [2];",
  "USE(rules); for (const r of rules) r.cidrBlocks = [];",
  "USE(rules); for (const [, r] of rules.entries()) r.cidrBlocks = [];",
  "USE(rules); for (const r of Object.values(rules)) r.cidrBlocks = [];",
  "USE(rules); rules.forEach((r) => (r.toPort = 2));",
  "USE(rules); rules.forEach((r, index, all) => all.pop());",
  "USE(rules); rules.filter(Boolean).map((r) => r.cidrBlocks).forEach((blocks) => blocks.pop());",
  "USE(rules); rules.find((r) => r.toPort)!.toPort = 2;",
  "USE(rules); rules.reduce((a, b) => b).toPort = 2;",
  "USE(rules); const alias = rules; alias.pop();",
  "USE(rules); let alias; alias = x ? rules : []; alias.pop();",
  "USE(rules); const [{ cidrBlocks }] = rules; cidrBlocks.pop();",
  "USE(rules); const [, ...rest] = rules; rest[0].toPort = 2;",
  "USE(rules); let first; [first] = rules; first.toPort = 2;",
  "USE(rules); const box = { rules }; ({ ...box }).rules.pop();",
  'USE(rules); const all = new Map(); all.set("a", rules); all.get("a").pop();',
  'USE(rules); new Map([["a", rules]]).get("a").pop();',
  "USE(rules); function clear(list) { list.pop(); } clear(rules);",
  "USE(rules); const clear = (...lists) => lists[0].pop(); clear(...[rules]);",
  "USE(rules); function clear() { arguments[0].pop(); } clear(rules);",
  "USE(rules); const get = () => rules; get().pop();",
  "USE(rules); const run = (f) => f(rules); run((list) => list.pop());",
  "USE(rules); Promise.resolve(rules).then((list) => list.pop());",
  "USE(rules); (async () => (await (async () => rules)()).pop())();",
  'USE(rules); const f = async () => "a"; f().then(() => rules).then((list) => list.pop());',
  "USE(rules); const o = { rules, clear() { this.rules.pop(); } };",
  "USE(rules); class A { get all() { return rules; } } new A().all.pop();",
  "USE(rules); class A { constructor(readonly list) {} } class B extends A { f() { this.list.pop(); } } new B(rules);",
  "USE(rules); class A { constructor(l) { l.pop(); } } class B extends A { constructor(l) { super(l); } } new B(rules);",
  "USE(rules); namespace N { export const all = rules; } N.all.pop();",
  "USE(rules); globalThis.all = rules; globalThis.all.pop();",
  "USE([...rules]); rules[0].toPort = 2;",
  "USE([{ ...rules[0] }]); rules[0].cidrBlocks.pop();",
  "USE(rules.concat([])); rules[0].toPort = 2;",
  "USE(x ? [] : rules); rules.pop();",
  "const copy = rules.slice(); USE(copy); copy.pop();",
  'const ids = "a,b".split(","); USE([{ cidrBlocks: ids }]); ids.pop();',
  "const list = JSON.parse(x); USE(list); list[0].toPort = 2;",
  "declare const list: object[]; USE(list); list.pop();",
  "function make(list) { USE(list); } make(rules); rules.pop();",
  "function make({ list }) { USE(list); } make({ list: rules }); rules.pop();",
  "make(); rules.pop(); function make() { USE(rules); }",
  "function f() { const list = [R]; make(list); list.pop(); } const make = (list) => USE(list); f();",
  "const list = make([R]); list.pop(); function make(given) { USE(given); return given; }",
  "setTimeout(() => rules.pop()); USE(rules);",
  "out.apply(() => rules.pop()); USE(rules);",
  "xs.forEach(async () => { await x; rules.pop(); }); USE(rules);",
  "for (const x of xs) { rules.pop(); USE(rules); }",
  "xs.forEach(() => { rules.pop(); USE(rules); });",
  "for (const x of xs) { rules.pop(); make(); } function make() { USE(rules); }",
  "function make(list) { list.pop(); USE(list); } make(rules); make(rules);",
  "let last = []; for (const x of xs) { const list = [R]; last.pop(); USE(list); last = list; }",
  "let all; async function f() { const list = [R]; all = list; await x; list.pop(); } f(); USE(all);",
  "class A { ids = [R]; constructor() { USE(this.ids); } add() { this.ids.push(R); } }",
  "class A { ids = [R]; constructor() { USE(this.ids); } } new A().ids.pop();",
  "class A { ids = [R]; constructor() { this.make(); this.ids.pop(); } make() { USE(this.ids); } }",
  "class A { static ids = [R]; constructor() { A.ids.pop(); USE(A.ids); } }",
])("a later change leaves the call: %s", (body) => {
  expectLeft(`const rules = [R]; ${body}`, "may change after the call");
});

test.each([
  'import { keep } from "other"; const rules = [R]; keep({ rules }); USE(rules);',
  'import _ from "lodash"; const rules = [R]; USE(rules); _.reverse(rules);',
  'import { keep } from "other"; const rules = [R]; keep(() => rules[0]); USE(rules);',
  "declare function keep(list: object): void; const rules = [R]; USE(rules); keep(rules);",
  'import { rules } from "other"; USE(rules);',
  'import { load } from "other"; USE(load().rules);',
  'import { Base } from "other"; class A extends Base { ids = [R]; f() { USE(this.ids); } }',
  "export function make(args: { rules: object[] }) { USE(args.rules); }",
  "export function make(args: { rules: object[] }) { USE([...args.rules]); }",
  "const rules = [R]; USE(rules); Array.prototype.push.apply(rules, [R]);",
  "const rules = [R]; USE(rules); function clear(list) { list.pop(); } clear.call(null, rules);",
  "const rules = [R]; USE(rules); new Promise((resolve) => resolve(rules)).then((list) => list.pop());",
  "const rules = [R]; USE(rules); function* all() { yield rules; }",
])("so does code that can't be seen: %s", (body) => {
  expectLeft(body, "can't be followed");
});

test.each([
  "USE(rules); USE(rules); console.log(JSON.stringify(rules), rules.map((r) => r.toPort).sort());",
  "rules.push(R); for (const r of rules) r.toPort = 2; USE(rules);",
  "xs.forEach((x) => rules.push(x)); USE(rules);",
  "USE(rules.sort());",
  "USE([...rules]); rules.pop();",
  "USE(rules.slice()); rules.pop();",
  "USE(rules); const copy = [...rules]; copy.pop(); rules.slice().sort().reverse();",
  "USE(rules); const copy = JSON.parse(JSON.stringify(rules)); copy[0].toPort = 2;",
  "USE(rules); Object.assign({}, rules[0], { toPort: 2 });",
  "USE([{ ...rules[0] }]); rules[0].toPort = 2;",
  "USE(rules.map((r) => ({ toPort: r.toPort }))); rules[0].toPort = 2;",
  "const box = { rules, other: [] }; USE(box.rules); box.other.pop(); box.name = 1;",
  "USE(rules); { const rules = []; rules.pop(); }",
  "rules.pop(); make(); function make() { USE(rules); }",
  "for (const x of xs) { const list = [R]; list.pop(); USE(list); }",
  "function all() { const list = [R]; list.pop(); return list; } USE(all());",
  "function make(list) { USE(list); } rules.pop(); make(rules); make([R]);",
  "function make() { const list = xs.reduce((all, x) => (all.push(x), all), []); USE(list); } make();",
  "class A { ids = [R]; constructor() { xs.forEach((x) => this.ids.push(x)); USE(this.ids); } } USE(new A().ids);",
  "class A { constructor(args) { USE(args.rules); } } new A({ rules });",
  'import * as pulumi from "@pulumi/pulumi"; USE(rules); pulumi.output(rules).apply((list) => list.pop());',
  'import { log } from "other"; USE(rules); log(rules.length, rules[0].toPort);',
  'import { name } from "other"; USE([{ description: name, cidrBlocks: [name] }]);',
  "export function make(args: { ids: string[] }) { USE([{ cidrBlocks: [...args.ids] }]); }",
  "export function make(args: { ids: string[] }) { USE([{ cidrBlocks: args.ids.map((id) => id) }]); }",
  "export function make(args: { rules: Promise<object[]> }) { USE(args.rules); }",
])("no change comes later: %s", (body) => {
  expect(convertBody(expand(`const rules: any[] = [R]; ${body}`))).toMatchObject({ left: 0 });
});

test.each<[string, Record<string, string>]>([
  ["export const rules = [R]; USE(rules);", { "b.ts": 'import { rules } from "./index"; rules.pop();' }],
  ["const rules = [R]; USE(rules); export default rules;", { "b.ts": 'import all from "./index"; all.pop();' }],
  [
    "const rules = [R]; USE(rules); export { rules as all };",
    { "b.ts": 'export * from "./index";', "c.ts": 'import * as b from "./b"; b.all.pop();' },
  ],
  [
    'import { rules, add } from "./b"; USE(rules); add();',
    { "b.ts": "export const rules = [], add = () => rules.push(1);" },
  ],
  [
    "export function make(list) { USE(list); }",
    { "b.ts": 'import { make } from "./index"; const l = []; make(l); l.pop();' },
  ],
  ["export const rules = [R]; USE(rules);", { "b.ts": 'import("./index").then(({ rules }) => rules.pop());' }],
])("a change in another file leaves the call: %s", (body, others) => {
  expectLeft(body, "may change after the call", "index.ts", others);
});

test("and in CommonJS", () => {
  const others = { "b.js": 'const { rules } = require("./index"); rules.pop();' };
  for (const exported of ["module.exports = { rules };", "exports.rules = rules;"]) {
    const code = `const aws = require("@pulumi/aws"); ${expand("const rules = [R]; USE(rules);")} ${exported}`;
    expect(convert(code, "index.js", others).left).toBe(1);
    expect(convert(code, "index.js").left).toBe(0);
  }
});

test("what another file has finished making is safe", () => {
  const others = { "b.ts": "export const rules = []; if (x) rules.push({});" };
  expect(convertBody(expand('import { rules } from "./b"; USE(rules);'), "index.ts", others).notes).toEqual([]);
});

test("the note is at the value, and points to the change", () => {
  const code = `${sdkImport}const tags = {}; new aws.s3.Bucket("a", { tags }); tags.late = "x";`;
  const [note] = convert(code).notes;
  expect([note!.offset, note!.cause!.offset]).toEqual([code.indexOf("tags })"), code.indexOf("tags.late")]);
});

test("where too much flows through one place, only that is given up", () => {
  const calls = Array.from({ length: 1500 }, (_, n) => `const a${n} = same([{}]); same(a${n}[0]).key = a${n};`);
  const body = `const same = (x) => x; ${calls.join("\n")} const rules = [R]; USE(rules); USE(a0);`;
  expect(convertBody(expand(body))).toMatchObject({ converted: 1, left: 1 });
});
