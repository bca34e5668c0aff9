/** The sides of the squarest full grid. A style sheet turns it to suit the screen. */
export function gridShape(count: number): { short: number; long: number } {
  let short = Math.floor(Math.sqrt(count));
  while (short > 1 && count % short) short--;
  return { short, long: count / (short || 1) };
}
