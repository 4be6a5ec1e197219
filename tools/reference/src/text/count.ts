const numbers = new Intl.NumberFormat("en-US");

/** `1 field`, `9,814 fields` */
export function count(total: number, noun: string): string {
  return `${numbers.format(total)} ${noun}${total === 1 ? "" : "s"}`;
}
