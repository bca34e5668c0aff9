/** Hands the player a file. `name` may be their own text, so it is made safe for any file system. */
export function download(name: string, extension: string, content: Blob): void {
  const safe = name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'concentration';
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = `${safe}.${extension}`;
  link.click();
  // Some browsers are still reading it after the click returns.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
