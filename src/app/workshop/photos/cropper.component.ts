import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { sum } from '../../../engine/numbers';
import { Crop, MOST_ZOOM, dragged, fitted, leastZoom, placement } from '../../data/photos/crop';

/** A share of the frame. */
const KEY_STEP = 0.04;
const ARROWS: Readonly<Partial<Record<string, readonly [number, number]>>> = {
  ArrowLeft: [-KEY_STEP, 0],
  ArrowRight: [KEY_STEP, 0],
  ArrowUp: [0, -KEY_STEP],
  ArrowDown: [0, KEY_STEP],
};
const ZOOM_KEYS: Readonly<Partial<Record<string, number>>> = { '+': 1.1, '=': 1.1, '-': 1 / 1.1 };
/** Pixels of a wheel's travel that double the size. */
const WHEEL_DOUBLING = 400;

interface Grip {
  readonly x: number;
  readonly y: number;
  /** How far apart the fingers are: 0 for one. */
  readonly spread: number;
}

/** A photo under the wall's grid, moved and sized by drag, pinch, wheel, slider or keys. */
@Component({
  selector: 'app-cropper',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './cropper.component.scss',
  template: `
    <div
      #frame
      class="frame"
      tabindex="0"
      role="application"
      aria-label="The photo on the wall. Arrow keys move it; plus and minus zoom."
      (pointerdown)="hold($event, frame)"
      (pointermove)="move($event, frame)"
      (pointerup)="fingers.delete($event.pointerId)"
      (pointercancel)="fingers.delete($event.pointerId)"
      (wheel)="turnWheel($event)"
      (keydown)="pressKey($event)"
    >
      <img class="backdrop" alt="" [src]="picture().address" />
      <img
        alt=""
        [src]="picture().address"
        [style.left.%]="100 * box().x"
        [style.top.%]="100 * box().y"
        [style.width.%]="100 * box().width"
        [style.height.%]="100 * box().height"
      />
    </div>
    <p class="quiet">Drag it into place. The lines are the wall’s squares.</p>
    <label>
      Zoom
      <input
        #slider
        type="range"
        step="any"
        [min]="least()"
        [max]="most"
        [value]="crop().zoom"
        (input)="zoomTo(slider.valueAsNumber)"
      />
    </label>
  `,
})
export class CropperComponent {
  readonly picture = input.required<{ address: string; width: number; height: number }>();
  readonly crop = input.required<Crop>();
  /** A change, not its result: several may come before `crop` is drawn again. */
  readonly adjusted = output<(crop: Crop) => Crop>();

  protected readonly most = MOST_ZOOM;
  protected readonly least = computed(() => leastZoom(this.picture()));
  protected readonly box = computed(() => placement(this.crop(), this.picture()));
  protected readonly fingers = new Map<number, PointerEvent>();

  protected hold(event: PointerEvent, frame: HTMLElement): void {
    if (event.button !== 0) return;
    this.fingers.set(event.pointerId, event);
    frame.setPointerCapture(event.pointerId);
  }

  protected move(event: PointerEvent, frame: HTMLElement): void {
    if (!this.fingers.has(event.pointerId)) return;
    const before = this.grip();
    this.fingers.set(event.pointerId, event);
    const after = this.grip();
    this.drag((after.x - before.x) / frame.clientWidth, (after.y - before.y) / frame.clientHeight);
    if (before.spread) this.zoomBy(after.spread / before.spread);
  }

  protected turnWheel(event: WheelEvent): void {
    event.preventDefault();
    this.zoomBy(2 ** (-event.deltaY / WHEEL_DOUBLING));
  }

  protected pressKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [step, factor] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    if (factor) this.zoomBy(factor);
    if (!step) return;
    event.preventDefault();
    this.drag(...step);
  }

  protected zoomTo(zoom: number): void {
    this.adjusted.emit((crop) => fitted({ ...crop, zoom }, this.picture()));
  }

  private zoomBy(factor: number): void {
    this.adjusted.emit((crop) => fitted({ ...crop, zoom: crop.zoom * factor }, this.picture()));
  }

  private drag(across: number, down: number): void {
    this.adjusted.emit((crop) => dragged(crop, this.picture(), across, down));
  }

  private grip(): Grip {
    const held = [...this.fingers.values()];
    const [first, second = first] = held;
    return {
      x: sum(held.map(({ x }) => x)) / held.length,
      y: sum(held.map(({ y }) => y)) / held.length,
      spread: Math.hypot(first.x - second.x, first.y - second.y),
    };
  }
}
