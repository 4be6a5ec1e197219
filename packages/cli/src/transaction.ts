// Changes to several files that are all made, or all taken back.
import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";

export interface Transaction {
  /** Gives `file` the content of `source` in one step. A file that is there keeps its mode and owner. */
  copy(source: string, file: string): void;
  remove(file: string): void;
}

const signals: readonly NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGHUP"];

/** `spare` is a folder on the same file system. Old files wait there, so that putting them back needs no free space. */
export function inTransaction(spare: string, change: (transaction: Transaction) => void): void {
  const undo: (() => void)[] = [];

  function keep(file: string, save: (from: string, to: string) => void): void {
    const kept = path.join(spare, `old-${undo.length}`);
    save(file, kept);
    undo.push(() => renameSync(kept, file));
  }

  function copy(source: string, file: string): void {
    if (existsSync(file)) {
      keep(file, copyFileSync);
    } else {
      const created = mkdirSync(path.dirname(file), { recursive: true }) ?? file;
      undo.push(() => rmSync(created, { recursive: true, force: true }));
    }
    // The library takes a short write, as on a nearly full disk, for a whole one. Node's own copy doesn't.
    writeFileAtomic.sync(file, "", { fsync: false, tmpfileCreated: (temporary) => copyFileSync(source, temporary) });
  }

  // Stopping halfway would leave old and new files mixed, and the end is a moment away.
  for (const signal of signals) process.on(signal, carryOn);
  try {
    change({ copy, remove: (file) => keep(file, renameSync) });
  } catch (error) {
    for (const step of undo.toReversed()) step();
    throw error;
  } finally {
    for (const signal of signals) process.off(signal, carryOn);
  }
}

function carryOn(): void {}
