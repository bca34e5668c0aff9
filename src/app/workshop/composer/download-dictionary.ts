import { dictionaryFileLength } from '../../../engine/rebus/phonetics/dictionary';

const HEADER_ROOM = 40;

/** Fetches the dictionary, reporting the share of it that has arrived. */
export async function downloadDictionary(
  signal: AbortSignal,
  report: (share: number) => void,
): Promise<string> {
  const response = await fetch(new URL('library/dictionary.txt', document.baseURI), { signal });
  if (!response.ok || !response.body) throw new Error(`${response.status}`);
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let text = '';
  let total: number | undefined;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += decoder.decode(part.value, { stream: true });
    total ??= dictionaryFileLength(text.slice(0, HEADER_ROOM));
    if (total && !signal.aborted) report(Math.min(1, text.length / total));
  }
  return text;
}
