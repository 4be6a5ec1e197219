import * as pulumi from "@pulumi/pulumi";
import type { Monitor } from "./monitor";
import { LocalStore, storage, type Store } from "./sdk";
import { setImmediate } from "./timers";

interface Settings {
  readonly preview: boolean;
  readonly project: string;
  readonly stack: string;
  readonly config: Readonly<Record<string, unknown>>;
  readonly rootDirectory: string | undefined;
}

/** Not through `setMocks`, which also changes what all of the process's programs share. */
export function createStore(settings: Settings, { monitor, callbackServer }: Monitor): Store {
  const { preview, project, stack, config, rootDirectory = process.cwd() } = settings;
  const store = new LocalStore();
  store.settings.monitor = monitor;
  store.callbacks = callbackServer;
  Object.assign(store.settings.options, {
    dryRun: preview,
    project,
    stack,
    rootDirectory,
    // As in a self-managed backend.
    organization: "organization",
    monitorAddr: "mock",
    // The environment may name a real engine. Without one, `pulumi.log` writes to the console.
    engineAddr: undefined,
    syncDir: undefined,
  });

  const entries = Object.entries(config)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => [
      key.includes(":") ? key : `${project}:${key}`,
      typeof value === "string" ? value : JSON.stringify(value),
    ]);
  storage.run(store, () => pulumi.runtime.setAllConfig(Object.fromEntries(entries)));
  return store;
}

/** Whether, after a turn of the event loop, every request that the SDK had begun is done, and it has begun no other. */
export async function allAnswered({ settings }: Store): Promise<boolean> {
  const { rpcDone } = settings;
  let done = false;
  void rpcDone.then(() => (done = true));
  await setImmediate();
  return done && settings.rpcDone === rpcDone;
}
