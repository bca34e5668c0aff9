/** A number, a fraction or a sum, such as "0.5", "7 × 8" or "2x + 1": digits, and no word. */
export function isFigures(text: string): boolean {
  return /\p{N}/u.test(text) && !/\p{L}{2}/u.test(text);
}

/** "24/7" and "7-11" are said as phrases, and are no sums. */
export function isSum(text: string): boolean {
  return isFigures(text) && /[+×÷=*^√−]|\d ?x ?\d|\s[-–/:]\s/.test(text);
}
