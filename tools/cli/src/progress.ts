/** Says on standard error what is being done: on a terminal in one line that changes, elsewhere a line for each step. */
export interface Progress {
  show(step: string, detail?: string): void;
  clear(): void;
}

export function createProgress(): Progress {
  const { stderr } = process;
  let lastStep: string | undefined;
  const clear = (): void => {
    if (!stderr.isTTY) return;
    stderr.cursorTo(0);
    stderr.clearLine(0);
  };
  return {
    show(step, detail) {
      clear();
      // A line that wraps can't be cleared.
      if (stderr.isTTY) stderr.write((detail ? `${step}: ${detail}` : step).slice(0, (stderr.columns || 80) - 1));
      else if (step !== lastStep) stderr.write(`${step}\n`);
      lastStep = step;
    },
    clear,
  };
}
