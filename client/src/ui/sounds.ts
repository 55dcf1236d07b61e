// Every sound is synthesised: filtered noise for cards, and decaying partials for notes.
import { effect } from "@preact/signals";
import { sound } from "../net/preferences";

const OPEN_AFTER = 100;

let audio: AudioContext | undefined;
let noise: AudioBuffer | undefined;

// Opening the audio device is slow, so it must hold up neither the first paint nor a tap.
effect(() => {
  if (!sound.value) return;
  setTimeout(() => {
    audio ??= new AudioContext();
  }, OPEN_AFTER);
});

// Browsers allow sound only once the person has touched the page.
addEventListener("click", () => {
  if (sound.value && audio?.state !== "running") void audio?.resume();
});

function whiteNoise(context: AudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  buffer.copyToChannel(
    buffer.getChannelData(0).map(() => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}

/** A synthesiser schedules the parts of one sound. Times are in seconds from its start. */
class Synthesiser {
  constructor(
    private readonly context: AudioContext,
    private readonly start: number,
  ) {}

  /** This is the sound of card on card, or on cloth. */
  rustle(at: number, length: number, hertz: number, volume: number, attack = 0.004) {
    noise ??= whiteNoise(this.context);
    const source = new AudioBufferSourceNode(this.context, { buffer: noise });
    const filter = new BiquadFilterNode(this.context, { type: "bandpass", frequency: hertz });
    source.connect(filter).connect(this.envelope(at, length, volume, attack));
    source.start(this.start + at, Math.random() / 2, length);
  }

  /** This is a knuckle on the table. */
  knock(at: number, volume: number, hertz = 170, length = 0.14) {
    const tone = this.tone(at, length, hertz, volume);
    tone.frequency.setValueAtTime(hertz, this.start + at);
    tone.frequency.exponentialRampToValueAtTime(hertz / 3, this.start + at + length);
    this.rustle(at, 0.03, 900, volume / 2);
  }

  /** Play notes like a marimba's, each given in semitones above the A of 440 Hz. */
  melody(semitones: number[], apart: number, at = 0) {
    semitones.forEach((semitone, index) => {
      const hertz = 440 * 2 ** (semitone / 12);
      const length = index === semitones.length - 1 ? 0.9 : 0.4;
      this.tone(at + index * apart, length, hertz, 0.13);
      this.tone(at + index * apart, 0.1, hertz * 4, 0.025);
    });
  }

  tone(at: number, length: number, frequency: number, volume: number): OscillatorNode {
    const tone = new OscillatorNode(this.context, { frequency });
    tone.connect(this.envelope(at, length, volume, 0.004));
    tone.start(this.start + at);
    tone.stop(this.start + at + length);
    return tone;
  }

  private envelope(at: number, length: number, volume: number, attack: number): GainNode {
    const node = new GainNode(this.context, { gain: 0 });
    node.gain
      .setValueAtTime(0, this.start + at)
      .linearRampToValueAtTime(volume, this.start + at + attack)
      .exponentialRampToValueAtTime(0.0005, this.start + at + length);
    node.connect(this.context.destination);
    return node;
  }
}

const SOUNDS = {
  deal(synth) {
    for (let card = 0; card < 8; card++) synth.rustle(card * 0.06, 0.07, 2400 + card * 120, 0.22);
  },
  play(synth) {
    synth.rustle(0, 0.16, 2600, 0.07, 0.1);
    synth.rustle(0.2, 0.07, 1500, 0.4);
    synth.knock(0.2, 0.1);
  },
  gather: (synth) => synth.rustle(0, 0.45, 1900, 0.16, 0.16),
  call(synth) {
    synth.knock(0, 0.5);
    synth.knock(0.13, 0.5);
    synth.melody([-2, 5], 0.09, 0.26);
  },
  stop: (synth) => synth.knock(0.2, 0.7, 140, 0.35),
  out: (synth) => synth.melody([3, 7, 10], 0.07),
  turn: (synth) => synth.melody([10, 15], 0.1),
  score: (synth) => synth.melody([3, -2], 0.14),
  chip(synth) {
    for (const at of [0.5, 0.58, 0.63]) synth.tone(at, 0.07, 2900 + at * 900, 0.09);
  },
  blow(synth) {
    synth.knock(0.25, 0.8, 110, 0.7);
    synth.melody([-9, -10, -14], 0.2, 0.3);
  },
  triumph: (synth) => synth.melody([3, 7, 10, 15, 10, 15, 19], 0.11),
  defeat: (synth) => synth.melody([3, 1, -2, -6], 0.22),
} satisfies Record<string, (synth: Synthesiser) => void>;

export type Sound = keyof typeof SOUNDS;

export function playSound(name: Sound) {
  if (sound.value && audio?.state === "running") {
    SOUNDS[name](new Synthesiser(audio, audio.currentTime));
  }
}
