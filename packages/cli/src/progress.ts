export type ShowProgress = (step: string, detail?: string) => void;

/** Lets `work` say on standard error what it is doing: on a terminal in one line that changes, else a line a step. */
export function withProgress<T>(work: (show: ShowProgress) => T): T {
  const { stderr } = process;
  if (!stderr.isTTY) {
    let last: string | undefined;
    return work((step) => {
      if (step !== last) stderr.write(`${step}\n`);
      last = step;
    });
  }

  const rewrite = (line: string): void => {
    stderr.cursorTo(0);
    stderr.clearLine(0);
    // A line that wraps can't be cleared.
    stderr.write(line.slice(0, (stderr.columns || 80) - 1));
  };
  try {
    return work((step, detail) => rewrite(detail === undefined ? step : `${step}: ${detail}`));
  } finally {
    rewrite("");
  }
}
