import { signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { loading } from './loading';

describe('loading', () => {
  function start(first: string | undefined) {
    const wanted = signal(first);
    const asked: { resolve(value: string): void; reject(error: Error): void }[] = [];
    const load = () => new Promise<string>((resolve, reject) => asked.push({ resolve, reject }));
    const loaded = TestBed.runInInjectionContext(() => loading(load, wanted));
    TestBed.tick();
    return { wanted, asked, loaded };
  }

  const settled = () => new Promise((resolve) => setTimeout(resolve));

  it('asks for nothing while nothing is wanted', () => {
    expect(start(undefined).asked).toEqual([]);
  });

  it('drops a late answer to what was wanted before', async () => {
    const { wanted, asked, loaded } = start('bee');
    wanted.set('tree');
    TestBed.tick();
    asked[1].resolve('a tree');
    asked[0].resolve('a bee');
    await settled();
    expect(loaded.value()).toBe('a tree');
  });

  it('forgets its value as soon as something else is wanted', async () => {
    const { wanted, asked, loaded } = start('bee');
    asked[0].resolve('a bee');
    await settled();
    wanted.set('tree');
    expect(loaded.value()).toBeUndefined();
  });

  it('gives a failure, until it is tried again', async () => {
    const { asked, loaded } = start('bee');
    asked[0].reject(new Error('Offline'));
    await settled();
    expect(loaded.error()?.message).toBe('Offline');
    loaded.reload();
    TestBed.tick();
    expect(loaded.error()).toBeUndefined();
    expect(asked).toHaveSize(2);
  });
});
