// No call signature here has a doc comment, which would hide the SDK's description in a hover.
import type { Output, ResourceOptions, ResourceTransform } from "@pulumi/pulumi";
import type { BlockResult, CheckedBlock, Info, LaterPart, Part } from "./builder";
import type { PathEnd, PathTo } from "./property-path";
import type { ArrayOf, NotAnOutput, PartialArgs } from "./values";

/** A block, the SDK's plain args, or an array of parts. */
type Arguments<B> = CheckedBlock<B> | Plain<Info<B, "args">> | ArrayOf<Part<Info<B, "done">>>;

type Plain<Args> = Args & NotAnOutput<Args>;

interface WithPaths<B> {
  /**
   * The path to a field, checked and quoted, for `ignoreChanges` and `replaceOnChanges`. `["*"]` is the wildcard.
   *
   * @example deployment.path((d) => d.spec.template.spec.containers[0].image)
   */
  path(select: (args: PathTo<Info<B, "args">>) => PathEnd | undefined): string;
}

export interface ResourceFunction<Resource, B, Options> extends WithPaths<B> {
  (name: string, args: Arguments<B>, options?: Options): Resource;
}

/** The function of a resource that has no required field. */
export interface OptionalResourceFunction<Resource, B, Options> extends WithPaths<B> {
  (name: string, args?: Arguments<B>, options?: Options): Resource;
}

/** The resource that a transform is editing. */
interface TransformContext {
  readonly name: string;
  readonly type: string;
  readonly opts: Readonly<ResourceOptions>;
}

export interface Transformable<B> {
  /**
   * A transform that edits every resource of this type that it reaches, and changes nothing else.
   * Give it to the `transforms` option or to `pulumi.runtime.registerResourceTransform`.
   */
  transform(block: (builder: Info<B, "done">, resource: TransformContext) => BlockResult<B>): ResourceTransform;
}

export interface InvokeFunction<Result, B, Options> {
  (args: Arguments<B>, options?: Options): Result;
}

/** The function of an invoke that has no required field. */
export interface OptionalInvokeFunction<Result, B, Options> {
  (args?: Arguments<B>, options?: Options): Result;
}

type FreshPart<B> = Part<Info<B, "fresh">>;

/** A lone chain must set every required field. Among other parts it needn't. */
type PlainParts<B> =
  | (CheckedBlock<B> | PartialArgs<Info<B, "args">> | undefined | false)[]
  | [FreshPart<B>, FreshPart<B>, ...FreshPart<B>[]];

type LaterArgs<B> = LaterPart<Info<B, "args">>;

/** Makes the SDK's plain args from parts; an Output of them if the first part is an Output or a Promise. */
export interface ArgsFunction<B> {
  (...parts: PlainParts<B>): Info<B, "args">;
  (first: LaterArgs<B>, ...parts: (FreshPart<B> | LaterArgs<B>)[]): Output<Info<B, "args">>;
  (
    first: PartialArgs<Info<B, "args">> | LaterArgs<B> | undefined,
    ...parts: FreshPart<B>[]
  ): Info<B, "args"> | Output<Info<B, "args">>;
}
