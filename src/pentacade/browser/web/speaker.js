// Plays what `browser/speaker.py` has had synthesised.

const FADE = 0.2; // seconds
const FULL_SCALE = 32768;

/** @param {Tell} tell */
export function makeSpeaker(tell) {
  /** @type {Map<string, {samples: Int16Array, rate: number}>} Half the size of playable ones. */
  const tunes = new Map();
  /** @type {AudioContext} */
  let audio;
  /** @type {GainNode} */
  let musicVolume;
  /** @type {GainNode} */
  let effectsVolume;
  /** @type {{source: AudioBufferSourceNode, fader: GainNode} | undefined} */
  let playing;
  const effects = { volume: 1, headroom: 1, sounding: 0 };

  /** A browser allows sound only after a touch or a key, and a phone call suspends it again. */
  function wake() {
    if (!audio && globalThis.AudioContext && navigator.userActivation?.hasBeenActive !== false) {
      audio = new AudioContext();
      [musicVolume, effectsVolume] = [audio.createGain(), audio.createGain()];
      musicVolume.connect(audio.destination);
      effectsVolume.connect(audio.destination);
      tell("audible");
    }
    if (audio && audio.state !== "running") audio.resume();
  }
  for (const type of ["pointerup", "click", "keydown"]) addEventListener(type, wake, true);
  document.addEventListener("visibilitychange", () =>
    document.hidden ? audio?.suspend() : audio?.resume(),
  );

  /** @param {string} tune */
  function sourceOf(tune) {
    const { samples, rate } = /** @type {{samples: Int16Array, rate: number}} */ (tunes.get(tune));
    const buffer = audio.createBuffer(2, samples.length / 2, rate);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let at = 0; at < channel.length; at++) channel[at] = samples[2 * at + side] / FULL_SCALE;
    }
    return new AudioBufferSourceNode(audio, { buffer });
  }

  /** Turn the effects down just enough that they could all peak together. */
  function shareHeadroom(change = 0) {
    effects.sounding += change;
    effectsVolume.gain.value = Math.min(effects.volume, effects.headroom / effects.sounding);
  }

  return {
    /** @param {string} tune @param {PyBytes} samples @param {number} rate */
    learn(tune, samples, rate) {
      tunes.set(tune, { samples: new Int16Array(samples.toJs().buffer), rate });
    },

    /** @param {string} tune */
    effect(tune) {
      if (audio.state !== "running") return; // Or they would all sound when it wakes.
      const source = sourceOf(tune);
      source.onended = () => shareHeadroom(-1);
      shareHeadroom(1);
      source.connect(effectsVolume);
      source.start();
    },

    /** @param {string} tune @param {boolean} loop */
    music(tune, loop) {
      const now = audio.currentTime;
      playing?.fader.gain.setValueAtTime(1, now).linearRampToValueAtTime(0, now + FADE);
      playing?.source.stop(now + FADE);
      playing = tune ? { source: sourceOf(tune), fader: audio.createGain() } : undefined;
      if (playing) {
        playing.source.loop = loop;
        playing.source.connect(playing.fader).connect(musicVolume);
        playing.source.start(now + FADE);
      }
    },

    /** @param {number} music @param {number} volume @param {number} headroom */
    volumes(music, volume, headroom) {
      musicVolume.gain.value = music;
      Object.assign(effects, { volume, headroom });
      shareHeadroom();
    },
  };
}
