export const RATE = 22_050;

/** The level of the loudest fifth of a second, in decibels. */
export function loudness(samples: Float32Array) {
  const window = RATE / 5;
  let power = 0;
  for (let start = 0; start + window < samples.length; start += window / 10) {
    const energy = samples.subarray(start, start + window).reduce((total, x) => total + x * x, 0);
    power = Math.max(power, energy / window);
  }
  return 10 * Math.log10(power);
}

export function peak(samples: Float32Array) {
  return samples.reduce((top, x) => Math.max(top, Math.abs(x)), 0);
}

/** The sharpest bend in the wave. A click is a far sharper one than any note makes. */
export function sharpness(samples: Float32Array) {
  return peak(samples.subarray(2).map((x, index) => x - 2 * samples[index + 1] + samples[index]));
}

export function between(samples: Float32Array, from: number, to: number) {
  return samples.subarray(Math.round(from * RATE), Math.round(to * RATE));
}

/** Renders what `start` sets going. `everySecond` runs with the audio's clock standing still. */
export async function render(
  seconds: number,
  start: (context: OfflineAudioContext) => void,
  everySecond?: (second: number) => void,
) {
  const context = new OfflineAudioContext(1, Math.round(RATE * seconds), RATE);
  start(context);
  for (let second = 1; everySecond && second < seconds - 0.1; second++) {
    void context.suspend(second).then(() => {
      everySecond(second);
      return context.resume();
    });
  }
  return (await context.startRendering()).getChannelData(0);
}
