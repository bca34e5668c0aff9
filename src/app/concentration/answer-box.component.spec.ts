import { ChangeDetectionStrategy, Component } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { AnswerBoxComponent } from './answer-box.component';

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [AnswerBoxComponent],
  template: `<form appAnswerBox [open]="true" (escaped)="escapes = escapes + 1"></form>`,
})
class DeskComponent {
  escapes = 0;
}

describe('the answer box, under an input method', () => {
  let desk: DeskComponent;
  let field: HTMLInputElement;

  /** Whether the browser goes on to act on the key, which for Enter sends the form. */
  function press(key: string, at: number, more: KeyboardEventInit = {}): boolean {
    const event = new KeyboardEvent('keydown', { key, code: key, cancelable: true, ...more });
    Object.defineProperty(event, 'timeStamp', { value: at });
    return field.dispatchEvent(event);
  }

  beforeEach(() => {
    const fixture = TestBed.createComponent(DeskComponent);
    fixture.detectChanges();
    desk = fixture.componentInstance;
    field = fixture.nativeElement.querySelector('input');
  });

  it('sends nothing at the Enter that ends a composition', () => {
    expect(press('Enter', 1000, { isComposing: true })).toBeFalse();
  });

  it('sends nothing at that Enter as Safari reports it', () => {
    expect(press('Enter', 1000, { keyCode: 229 })).toBeFalse();
  });

  it('sends nothing at its echo, and sends at the next press', () => {
    press('Enter', 1000, { isComposing: true });
    expect([press('Enter', 1002), press('Enter', 1200)]).toEqual([false, true]);
  });

  it('is not closed by the Escape that drops a composition, but by the next', () => {
    press('Escape', 1000, { isComposing: true });
    expect(desk.escapes).toBe(0);
    press('Escape', 1200);
    expect(desk.escapes).toBe(1);
  });
});
