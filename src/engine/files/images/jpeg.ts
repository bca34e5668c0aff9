const [START, END, SCAN, COMMENT] = [0xd8, 0xd9, 0xda, 0xfe];

export function startsAsJpeg(bytes: Uint8Array): boolean {
  return bytes[0] === 0xff && bytes[1] === START;
}

/** The segments that a decoder needs, to the end marker. Nothing if the file stops short of that. */
export function jpegSegments(bytes: Uint8Array): Uint8Array[] | undefined {
  if (!startsAsJpeg(bytes)) return undefined;
  const segments = [bytes.subarray(0, 2)];
  for (let at = nextMarker(bytes, 2); at >= 0;) {
    const marker = bytes[at + 1];
    if (marker === END) return [...segments, bytes.subarray(at, at + 2)];
    const end = at + 2 + ((bytes[at + 2] << 8) | bytes[at + 3]);
    const next = nextMarker(bytes, end);
    // A scan's length covers only its heading. Its pixels run on to the next marker.
    if (!isMetadata(marker)) segments.push(bytes.subarray(at, marker === SCAN ? next : end));
    at = next;
  }
  return undefined;
}

/** The pixels alone: no Exif, XMP, profile, thumbnail or comment, and nothing after the end. */
export function bareJpeg(bytes: Uint8Array): Uint8Array<ArrayBuffer> | undefined {
  const segments = jpegSegments(bytes);
  if (!segments) return undefined;
  const bare = new Uint8Array(segments.reduce((total, { length }) => total + length, 0));
  let at = 0;
  for (const segment of segments) {
    bare.set(segment, at);
    at += segment.length;
  }
  return bare;
}

function isMetadata(marker: number): boolean {
  return marker === COMMENT || marker >> 4 === 0xe;
}

/** Passes over padding, stuffed bytes and restart markers, as a decoder does. */
function nextMarker(bytes: Uint8Array, from: number): number {
  for (let at = bytes.indexOf(0xff, from); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const marker = bytes[at + 1];
    if (marker >= 0xc0 && marker < 0xff && (marker < 0xd0 || marker > 0xd7)) return at;
  }
  return -1;
}
