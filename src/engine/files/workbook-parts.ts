import { XmlElement, parseXml } from '@rgrove/parse-xml';
import { Unzip, UnzipInflate } from 'fflate';

export const MAX_UNPACKED_BYTES = 20_000_000;
/** Small, because a piece can unpack to a thousand times its size before the total is checked. */
const PIECE = 2048;

/** The XML files in a zip, by path, unless they are over the limit. A stated size may be false. */
export function unpack(bytes: Uint8Array): Map<string, string> | undefined {
  const parts = new Map<string, string>();
  let total = 0;
  const archive = new Unzip((file) => {
    if (!/\.(?:xml|rels)$/.test(file.name)) return;
    const decoder = new TextDecoder();
    let xml = '';
    file.ondata = (error, data): void => {
      if (error) throw error;
      total += data.length;
      xml += decoder.decode(data, { stream: true });
      parts.set(file.name, xml);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE) {
    archive.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
    if (total > MAX_UNPACKED_BYTES) return undefined;
  }
  return parts;
}

/** Throws if the part is missing or damaged. */
export function rootOf(xml = ''): XmlElement | undefined {
  return parseXml(xml).root ?? undefined;
}

/** The elements at a path of names below `parent`, whatever their namespaces' prefixes. */
export function elementsAt(parent: XmlElement | undefined, ...path: string[]): XmlElement[] {
  return path.reduce(
    (found, name) =>
      found
        .flatMap(({ children }) => children)
        .filter(
          (child): child is XmlElement =>
            child instanceof XmlElement && withoutPrefix(child.name) === name,
        ),
    parent ? [parent] : [],
  );
}

export function attributeOf(element: XmlElement | undefined, name: string): string | undefined {
  return Object.entries(element?.attributes ?? {}).find(
    ([key]) => withoutPrefix(key) === name,
  )?.[1];
}

export function isSet(element: XmlElement | undefined, name: string): boolean {
  return ['1', 'true'].includes(attributeOf(element, name) ?? '');
}

function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}
