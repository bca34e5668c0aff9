import { Location } from '@angular/common';
import { TestBed } from '@angular/core/testing';
import { Router } from '@angular/router';
import { Studio } from '../testing/studio';

describe('a link that leads nowhere', () => {
  const studio = Studio.forEachSpec();

  for (const address of ['/play?player=%E0%A4%A', '/a(b', '/play(side:door)', '/;a=b']) {
    it(`gives ${address} a message and a way home`, async () => {
      await studio.load(address);
      expect(studio.text).toContain('There is no page at this address.');
      expect(studio.find('a[href="#/"]').textContent).toBe('Go home');
    });
  }

  it('still takes brackets in a name', async () => {
    await studio.load('/play?player=Ann(2)');
    expect(studio.phase).toBe('call');
  });

  it('says when a page cannot be fetched, and leaves the address alone', async () => {
    spyOn(console, 'error');
    await studio.load('/');
    const router = TestBed.inject(Router);
    const loadComponent = () => Promise.reject(new TypeError('Failed to fetch'));
    router.resetConfig([{ path: 'far', loadComponent }, ...router.config]);
    await studio.go('/far');
    expect(studio.text).toContain('This page could not be fetched');
    expect(studio.find('a[href="#/"]').textContent).toBe('Go home');
    expect(TestBed.inject(Location).path()).not.toContain('unfetched');
  });
});
