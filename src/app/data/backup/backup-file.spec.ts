import { utf8 } from '../../../testing/packs';
import sample from '../../../testing/stored/backup-1.json';
import laterSample from '../../../testing/stored/backup-games-2.json';
import rulesetsSample from '../../../testing/stored/backup-games-3.json';
import { Backup, MAX_BACKUP_BYTES, readBackup } from './backup-file';
import { formatNamed } from './stored-formats';

const text = JSON.stringify(sample);
const altered = (change: object) => utf8(JSON.stringify({ ...sample, ...change }));
const opened = (bytes = utf8(text)) => readBackup(bytes) as Backup;

const SAMPLES = {
  'version 1': sample,
  'version 2 of the games and the daily': laterSample,
  'version 3 of the games, Double Play and the squares explained': rulesetsSample,
};

for (const [title, file] of Object.entries(SAMPLES)) {
  describe(`the sample with ${title}`, () => {
    for (const [name, { version, data }] of Object.entries(file.stored)) {
      const format = formatNamed(name);
      // Bonus rounds open inside their games.
      if (!format) continue;

      it(`opens its ${format.label} with nothing set aside, and merges it only once`, () => {
        const { value, setAside } = opened(utf8(JSON.stringify(file))).contents.get(format)!;
        expect(setAside).toEqual([]);
        if (version === format.version) expect(value).toEqual(data);
        expect(value).not.toEqual(format.initial);
        expect(format.merge(format.initial, value)).toEqual(value);
        expect(format.merge(value, value)).toEqual(value);
      });
    }
  });
}

describe('reading a backup', () => {
  it('takes a byte-order mark, and UTF-16', () => {
    const marked = `\ufeff${text}`;
    const wide = Uint16Array.from(marked.split(''), (unit) => unit.charCodeAt(0));
    expect(opened(utf8(marked))).toEqual(opened());
    expect(opened(new Uint8Array(wide.buffer))).toEqual(opened());
  });

  it('recovers raw text that this version can read', () => {
    const unreadable = { seen: '{"version":1,"data":["7"]}', log: '{' };
    const backup = opened(altered({ stored: {}, unreadable }));
    expect([...backup.contents.values()].map(({ value }) => value)).toEqual([['7']]);
    expect([...backup.unreadable]).toEqual([['log', '{']]);
  });

  const refusals: [string, () => Uint8Array][] = [
    ['empty', () => utf8(' \n')],
    ['too large', () => new Uint8Array(MAX_BACKUP_BYTES + 1)],
    ['not UTF-8', () => altered({ exported: '~' }).map((byte) => (byte === 0x7e ? 0xe9 : byte))],
    ['cut off', () => utf8(text.slice(0, -9))],
    ['not a Riddlewall backup', () => utf8('{"version":1,"puzzles":[]}')],
    ['not a Riddlewall backup', () => utf8('%PDF-1.7')],
    ['newer version', () => altered({ version: 3 })],
    ['newer version', () => altered({ stored: { log: { version: 2 } } })],
    ['newer version', () => altered({ stored: { future: { version: 1 } } })],
    ['“stored” is missing', () => altered({ stored: undefined })],
  ];
  refusals.forEach(([cause, bytes], index) => {
    it(`refuses bad file ${index + 1}: ${cause}`, () => {
      expect(readBackup(bytes())).toEqual({
        error: jasmine.stringContaining(cause),
      });
    });
  });
});
