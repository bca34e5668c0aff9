/** An SVG document as an address that is safe in `src` and in an unquoted CSS `url()`. */
export function svgAddress(svg: string): string {
  const encoded = encodeURIComponent(svg).replaceAll('(', '%28').replaceAll(')', '%29');
  return `data:image/svg+xml,${encoded}`;
}

/** The address of a drawing of these shapes. `frame` holds the root's attributes, such as its `viewBox`. */
export function drawingAddress(frame: string, shapes: string): string {
  return svgAddress(`<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${shapes}</svg>`);
}
