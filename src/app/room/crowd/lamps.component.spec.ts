import { signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { LampsComponent } from './lamps.component';
import { LiveCrowd } from './live-crowd';

describe('the lamps', () => {
  it('spell out short and long names on tall, narrow lamps', async () => {
    await document.fonts.load('12px "Studio text"');
    const names = ['Amara', 'Emma', 'Grace', 'Mohammed', 'Jo', 'Christopher', 'WOW'];
    const crowd = {
      view: signal({ players: names.length }),
      marks: signal(new Map(names.map((_, id) => [id, [id, id + 1, 0, 0]]))),
      members: signal(new Map(names.map((name, id) => [id, { id, name }]))),
    };
    TestBed.configureTestingModule({ providers: [{ provide: LiveCrowd, useValue: crowd }] });
    const { componentRef, nativeElement } = TestBed.createComponent(LampsComponent);
    componentRef.setInput('staking', false);
    componentRef.setInput('fewer', true);
    nativeElement.style.cssText = 'width: 490px; height: 360px; font-size: 24px';
    TestBed.tick();

    const labels: HTMLElement[] = [...nativeElement.querySelectorAll('bdi')];
    const whole = labels.filter((label) => label.scrollWidth <= label.clientWidth);
    expect(whole.map(({ textContent }) => textContent)).toEqual(names);
  });
});
