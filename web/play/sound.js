// The table's sounds, each a few synthesized notes.

import { preferences } from "./preferences.js";

/** @typedef {[start: number, hertz: number, length: number]} Note Its times are in seconds. */

/** @type {Record<string, Note[]>} */
const SOUNDS = {
  roll: [0, 0.06, 0.1, 0.19, 0.26, 0.38, 0.53, 0.7].map((start, index) => [start, 620 + ((index * 370) % 700), 0.03]),
  go: [[0, 880, 0.25]],
  take: [[0, 560, 0.04]],
  place: [[0, 240, 0.09]],
  snatch: [
    [0, 740, 0.06],
    [0.06, 1110, 0.12],
  ],
  mistake: [
    [0, 196, 0.12],
    [0.12, 147, 0.2],
  ],
  climb: [523, 659, 784].map((hertz, index) => [index * 0.07, hertz, 0.18]),
  convert: [988, 1319].map((hertz, index) => [index * 0.08, hertz, 0.2]),
  win: [523, 659, 784, 1047, 784, 1047].map((hertz, index) => [index * 0.12, hertz, 0.35]),
  end: [392, 330, 262].map((hertz, index) => [index * 0.2, hertz, 0.4]),
};
const LOUDNESS = 0.12;

/** @type {AudioContext | undefined} */
let audio;

/** @param {string} name A name with no sound is silent. */
export function sound(name) {
  const notes = SOUNDS[name];
  if (!notes || !preferences.sound) return;
  audio ??= new AudioContext();
  for (const [start, frequency, length] of notes) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fading = new GainNode(audio, { gain: LOUDNESS });
    fading.gain.setValueAtTime(LOUDNESS, at).exponentialRampToValueAtTime(LOUDNESS / 100, at + length);
    tone.connect(fading).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
