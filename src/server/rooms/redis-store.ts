import { createHash, randomUUID } from 'node:crypto';
import { Entry } from '../../engine/room/room';
import { paced } from './paced';
import { QUOTA, Quota, canWait, quotaFor } from './quota';
import { RedisLink } from './redis-link';
import { ATTENDANCE_LASTS, DamagedRoom, NoSpace, ROOM_LIFETIME, RoomStore } from './store';

const PREFIX = 'concentration';
const CHANGES = `${PREFIX}:changes`;
/** How many entries are asked for at once. */
const PAGE = 200;
const CHECKSUM_LENGTH = 8;

/**
 * One step, so that a server that dies cannot store an entry without telling the others. Redis
 * deletes a room by itself, so the bytes of a few that have expired are given back here.
 */
const APPEND = `
local room, usage, deadlines, attached = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local code, length, text, notice = ARGV[1], tonumber(ARGV[2]), ARGV[3], ARGV[4]
local now, mostForAccount, mostInAll = tonumber(ARGV[5]), tonumber(ARGV[6]), tonumber(ARGV[7])
local canWait, newAccount, attachment = ARGV[8] == 'true', ARGV[9], ARGV[10]
local size = #text + #attachment
if redis.call('LLEN', room) ~= length then return 'stale' end

local function used(field) return tonumber(redis.call('HGET', usage, field) or 0) end
local function count(code, account, bytes)
  for _, field in ipairs({ 'room:' .. code, 'account:' .. account, 'all' }) do
    if redis.call('HINCRBY', usage, field, bytes) <= 0 then redis.call('HDEL', usage, field) end
  end
end
local function accountOf(code) return redis.call('HGET', usage, 'payer:' .. code) end
local function release(code)
  local bytes = used('room:' .. code)
  if bytes > 0 then count(code, accountOf(code) or '', -bytes) end
  redis.call('HDEL', usage, 'payer:' .. code)
  redis.call('ZREM', deadlines, code)
end

if canWait then
  local memory = redis.pcall('INFO', 'memory')
  local function figure(name)
    return type(memory) == 'string' and tonumber(memory:match('\\n' .. name .. ':(%d+)')) or 0
  end
  local most = figure('maxmemory')
  if most > 0 and figure('used_memory') > 0.8 * most then return 'server' end
end
for _, expired in ipairs(redis.call('ZRANGEBYSCORE', deadlines, 0, now, 'LIMIT', 0, 100)) do
  release(expired)
end
if length == 0 then release(code) end
local account = accountOf(code) or newAccount
if used('account:' .. account) + size > mostForAccount then return 'account' end
if used('all') + size > mostInAll then return 'server' end

if length == 0 then redis.call('DEL', attached) end
if #attachment > 0 then redis.call('HSET', attached, length, attachment) end
redis.call('RPUSH', room, text)
count(code, account, size)
redis.call('HSET', usage, 'payer:' .. code, account)
redis.call('ZADD', deadlines, now + ${ROOM_LIFETIME}, code)
for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, ${ROOM_LIFETIME}) end
redis.call('PUBLISH', '${CHANGES}', notice)
return 'appended'`;

interface Attendance {
  readonly members: readonly number[];
  readonly until: number;
}

/** Rooms in Redis, for any number of servers. */
export class RedisStore implements RoomStore {
  private readonly server = randomUUID();
  private readonly link: RedisLink;

  onChange?: (code: string) => void;

  private constructor(
    url: string,
    private readonly quota: Quota,
  ) {
    this.link = new RedisLink(url, CHANGES, (notice) => {
      const [server, code] = notice.split(' ');
      if (server !== this.server) this.onChange?.(code);
    });
  }

  /** Rejects if Redis does not take a write now. From then on it reconnects by itself. */
  static async connect(url: string, quota = QUOTA): Promise<RedisStore> {
    const store = new RedisStore(url, quota);
    try {
      await store.link.open();
      await store.check();
      return store;
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  now(): number {
    return this.link.now();
  }

  async read(code: string, from: number, most = Infinity): Promise<Entry[]> {
    const entries: Entry[] = [];
    for (
      let start = from;
      start === from + entries.length && entries.length < most;
      start += PAGE
    ) {
      const last = start + Math.min(PAGE, most - entries.length) - 1;
      const texts = await this.link
        .ask((redis) => redis.lRange(listOf(code), start, last))
        .catch((error: Error) => {
          throw error.message.startsWith('WRONGTYPE')
            ? new DamagedRoom(code, 'it is no list')
            : error;
        });
      await paced(texts, (text, offset) => entries.push(entryIn(text, code, start + offset)));
    }
    return entries;
  }

  async attachment(code: string, index: number): Promise<string> {
    const text = await this.link.ask((redis) => redis.hGet(attachmentsOf(code), `${index}`));
    const attachment = text?.slice(CHECKSUM_LENGTH);
    if (attachment && text === withChecksum(attachment, index)) return attachment;
    throw new DamagedRoom(code, `the attachment of entry ${index} is missing or garbled`);
  }

  async append(
    code: string,
    length: number,
    entry: Entry,
    account = '',
    attachment = '',
  ): Promise<boolean> {
    const text = textOf(entry, length);
    const most = quotaFor(entry, this.quota);
    const outcome = await this.link.write((redis) =>
      redis.eval(APPEND, {
        keys: [listOf(code), `${PREFIX}:usage`, `${PREFIX}:deadlines`, attachmentsOf(code)],
        arguments: [
          ...[code, length, text, this.notice(code)],
          ...[this.now(), most.account, most.server],
          ...[canWait(entry), account, attachment && withChecksum(attachment, length)],
        ].map(String),
      }),
    );
    if (outcome === 'account' || outcome === 'server') throw new NoSpace(outcome);
    return outcome === 'appended';
  }

  async attend(code: string, members: readonly number[], changed: boolean): Promise<number[]> {
    const key = `${PREFIX}:present:${code}`;
    const own: Attendance = { members, until: this.now() + ATTENDANCE_LASTS };
    const [, , servers] = await this.link.ask((redis) =>
      Promise.all([
        redis.hSet(key, this.server, JSON.stringify(own)),
        redis.pExpire(key, ATTENDANCE_LASTS),
        redis.hGetAll(key),
        changed && redis.publish(CHANGES, this.notice(code)),
      ]),
    );
    return Object.entries(servers).flatMap(([server, text]) => {
      const { members: theirs, until } = JSON.parse(text) as Attendance;
      return server !== this.server && until > this.now() ? theirs : [];
    });
  }

  /** Two keys in one script, as for an entry, so that a Redis Cluster is refused at the start. */
  async check(): Promise<void> {
    const keys = [`${PREFIX}:checked`, `${PREFIX}:usage`];
    await this.link.ask((redis) => redis.eval(`redis.call('PSETEX', KEYS[1], 1000, '')`, { keys }));
  }

  async close(): Promise<void> {
    this.link.close();
  }

  private notice(code: string): string {
    return `${this.server} ${code}`;
  }
}

/** The key of a room's list. */
export function listOf(code: string): string {
  return `${PREFIX}:room:${code}`;
}

/** The key of the hash that has a room's attachments, by their entries' indexes. */
export function attachmentsOf(code: string): string {
  return `${PREFIX}:attached:${code}`;
}

function withChecksum(attachment: string, index: number): string {
  return checksumOf(attachment, index) + attachment;
}

/** An entry as the list holds it. */
export function textOf(entry: Entry, index: number): string {
  return JSON.stringify({ ...entry, checksum: checksumOf(entry, index) });
}

/** It covers the index, so that the loss of an earlier entry shows too. */
function checksumOf(entry: object | string, index: number): string {
  const hash = createHash('sha256').update(`${index}${JSON.stringify(entry)}`);
  return hash.digest('base64url').slice(0, CHECKSUM_LENGTH);
}

/** The entries of release 1 have no checksum. */
function entryIn(text: string, code: string, index: number): Entry {
  try {
    const { checksum, ...entry } = JSON.parse(text) as Entry & { checksum?: string };
    const isSound = checksum ? checksum === checksumOf(entry, index) : entry.type && entry.at;
    if (isSound) return entry;
  } catch {
    // It is not JSON.
  }
  throw new DamagedRoom(code, `entry ${index} is missing or garbled`);
}
