/** A drawing as an address that is safe in `src` and in an unquoted CSS `url()`. It fills its box. */
export function svgAddress(viewBox: string, shapes: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" preserveAspectRatio="xMidYMax slice">${shapes}</svg>`;
  const encoded = encodeURIComponent(svg).replaceAll('(', '%28').replaceAll(')', '%29');
  return `data:image/svg+xml,${encoded}`;
}
