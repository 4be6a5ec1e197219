/** One whole request to the engine, less its source position, with dependency lists sorted. */
export interface Request {
  readonly method: (typeof methods)[number];
  /** A resource's type, or an invoke's token. */
  readonly type: string;
  readonly name: string;
  /** As on the wire, where secrets and unknowns are envelopes and markers. */
  readonly inputs: Record<string, unknown>;
  /** The URNs that each top-level input depends on, where there are any. */
  readonly dependencies: Record<string, string[]>;
  /** Every other field of the message, under its protobuf name. */
  readonly options: Record<string, unknown>;
}

interface Struct {
  toJavaScript(): Record<string, unknown>;
}

interface Message {
  toObject(): Record<string, unknown>;
  getObject?(): Struct | undefined;
  getProperties?(): Struct | undefined;
  getArgs?(): Struct | undefined;
}

const methods = ["registerResource", "readResource", "invoke"] as const;

type Monitor = Record<Request["method"], (message: Message, ...rest: unknown[]) => unknown>;

/** Mocks alone see no options or dependencies, and see nested secrets hoisted. The monitor sees all. */
export function watchMonitor(monitor: object, onRequest: (request: Request) => void): void {
  const calls = monitor as Monitor;
  for (const method of methods) {
    const original = calls[method].bind(monitor);
    calls[method] = (message, ...rest) => {
      onRequest(toRequest(method, message));
      return original(message, ...rest);
    };
  }
}

function toRequest(method: Request["method"], message: Message): Request {
  const { type, tok, name = "", propertydependenciesMap = [], ...options } = message.toObject();
  for (const field of ["object", "properties", "args", "sourceposition", "stacktrace"]) delete options[field];
  if (Array.isArray(options["dependenciesList"])) options["dependenciesList"] = options["dependenciesList"].toSorted();
  const dependencies = (propertydependenciesMap as [string, { urnsList: string[] }][])
    .filter(([, { urnsList }]) => urnsList.length > 0)
    .map(([field, { urnsList }]) => [field, urnsList.toSorted()] as const);
  return {
    method,
    type: (type ?? tok) as string,
    name: name as string,
    inputs: (message.getObject?.() ?? message.getProperties?.() ?? message.getArgs?.())?.toJavaScript() ?? {},
    dependencies: Object.fromEntries(dependencies),
    options,
  };
}
