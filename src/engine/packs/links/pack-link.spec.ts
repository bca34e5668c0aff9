import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { SAMPLE_PACK, anyPack, utf8 } from '../../../testing/packs';
import { Pack } from '../pack';
import { seal } from './sealed-code';
import { packFromLink, packToLink } from './pack-link';

// People hold links like this one: never edit it.
const VERSION_1 =
  '103cDeGYf0XLFM4gQ7wFkt_fI3KBEq6eSGIGHX61ZmbyXuIpCUxWZOfm1-7drorH9TS1EUJuQbto5z7S6DvmblUvCK18kyRzcmDhlVrv1iltS-5gV1XbosJ1q1v51kggmq1';

const refused = (cause: RegExp) => ({ ok: false as const, error: jasmine.stringMatching(cause) });
const open = (payload: unknown) => packFromLink(seal(deflateSync(utf8(JSON.stringify(payload)))));

function codeOf(pack: Pack): string {
  const link = packToLink(pack);
  if (!link.ok) throw new Error(link.error);
  return link.code;
}

describe('pack links', () => {
  it('open from version 1, even with punctuation after them', () => {
    expect(packFromLink(VERSION_1)).toEqual({ ok: true, pack: SAMPLE_PACK });
    expect(packFromLink(`${VERSION_1}).`)).toEqual({ ok: true, pack: SAMPLE_PACK });
  });

  it('are safe in an address and survive a round trip', () => {
    fc.assert(
      fc.property(anyPack, (pack) => {
        expect(codeOf(pack)).toMatch(/^[\w-]+[a-z\d]$/);
        expect(packFromLink(codeOf(pack))).toEqual({ ok: true, pack });
      }),
    );
  });

  it('hide even text that was not compressed', () => {
    const body = seal(utf8('I see you')).slice(4, -7);
    expect(atob(body.replaceAll('-', '+').replaceAll('_', '/'))).not.toContain('see');
  });

  it('say so wherever they are cut off', () => {
    for (let length = 0; length < VERSION_1.length; length++) {
      expect(packFromLink(VERSION_1.slice(0, length))).toEqual(refused(/cut off/));
    }
  });

  it('say when they are damaged or newer', () => {
    expect(packFromLink(VERSION_1.replace('XLFM', 'XLFN'))).toEqual(refused(/damaged/));
    expect(packFromLink(`3${VERSION_1.slice(1)}`)).toEqual(refused(/newer version/));
  });

  it('are checked for size, shape, limits and notation', () => {
    expect(open(['a'.repeat(1e6), [], []])).toEqual(refused(/more than a link may/));
    expect(open({})).toEqual(refused(/damaged/));
    expect(open(['', [], []])).toEqual(refused(/no puzzles/));
    expect(open(['', [['Go', '<b>', '', []]], []])).toEqual(refused(/rebus/));
    expect(open(['', [['Go', 'go', '', []]], [['Hat', -1]]])).toEqual(refused(/worth/));
  });

  it('suggest a file for a big pack', () => {
    const puzzles = Array.from({ length: 1000 }, () => SAMPLE_PACK.puzzles[0]);
    expect(packToLink({ ...SAMPLE_PACK, puzzles })).toEqual(refused(/as a file/));
  });

  it('refuse anything else without throwing', () => {
    const codes = fc.oneof(
      fc.string(),
      fc.stringMatching(/^1[0-]0[\w-]{8,30}$/),
      fc.uint8Array().map((bytes) => seal(bytes)),
    );
    fc.assert(
      fc.property(codes, (code) => void expect(packFromLink(code).ok).toBeFalse()),
      { numRuns: 1000 },
    );
  });
});
