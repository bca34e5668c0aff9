// Keeps codes from being guessed, without shutting out a school that shares the guesser's address.
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { RoomRefusal } from '../../engine/room/refusals';

export interface GuessingLimits {
  readonly wrongCodesPerConnection: number;
  /** For each address. Past this, it has two more in each short wait. */
  readonly wrongCodesPerHour: number;
  /** Seconds. */
  readonly shortWait: number;
}

const FROM_THIS_DEVICE: RoomRefusal = { refused: 'device-guessing' };
const FROM_THIS_NETWORK: RoomRefusal = { refused: 'network-guessing' };

export interface CodeAttempt {
  readonly address: string;
  readonly connection: string;
  readonly code: string;
  /** Whether a room has that code. */
  readonly isRight: boolean;
}

/** Points that come back all at once, so many seconds after the first is spent. */
class Allowance {
  private readonly limiter: RateLimiterMemory;

  constructor(
    private readonly points: number,
    seconds: number,
  ) {
    this.limiter = new RateLimiterMemory({ points, duration: seconds });
  }

  async isSpent(key: string): Promise<boolean> {
    return ((await this.limiter.get(key))?.consumedPoints ?? 0) >= this.points;
  }

  async spend(key: string): Promise<void> {
    await this.limiter.penalty(key);
  }
}

/** Past a limit, a right code gets the same answer as a wrong one, or guessing could go on. */
export class GuessingGuard {
  private readonly byConnection: Allowance;
  private readonly hourly: Allowance;
  private readonly afterWait: Allowance;
  private readonly looks: Allowance;
  /** A code that is tried again tells nothing new, so a class with an old link counts once. */
  private readonly tried = new Allowance(1, 600);
  /** One at a time, so that guesses which come together cannot all pass as the last one allowed. */
  private judging: Promise<unknown> = Promise.resolve();

  constructor({ wrongCodesPerConnection, wrongCodesPerHour, shortWait }: GuessingLimits) {
    this.byConnection = new Allowance(wrongCodesPerConnection, 60);
    this.hourly = new Allowance(wrongCodesPerHour, 3600);
    this.afterWait = new Allowance(2, shortWait);
    this.looks = new Allowance(wrongCodesPerHour, 3600);
  }

  /** For someone who asks to join. */
  refusalToJoin({ address, connection, code, isRight }: CodeAttempt): Promise<RoomRefusal | null> {
    return this.inTurn(async () => {
      if (await this.byConnection.isSpent(connection)) return FROM_THIS_DEVICE;
      const allowance = (await this.hourly.isSpent(address)) ? this.afterWait : this.hourly;
      if (await allowance.isSpent(address)) return FROM_THIS_NETWORK;
      if (!isRight && (await this.isNew(`join ${address} ${code}`))) {
        await Promise.all([this.byConnection.spend(connection), allowance.spend(address)]);
      }
      return null;
    });
  }

  /** For a page that looks for its old place by itself. These never count against joining. */
  mayLearnIfOpen({ address, code, isRight }: CodeAttempt): Promise<boolean> {
    return this.inTurn(async () => {
      if (await this.looks.isSpent(address)) return false;
      if (!isRight && (await this.isNew(`look ${address} ${code}`)))
        await this.looks.spend(address);
      return true;
    });
  }

  private async isNew(attempt: string): Promise<boolean> {
    if (await this.tried.isSpent(attempt)) return false;
    await this.tried.spend(attempt);
    return true;
  }

  private inTurn<T>(judge: () => Promise<T>): Promise<T> {
    const judged = this.judging.then(judge);
    this.judging = judged;
    return judged;
  }
}
