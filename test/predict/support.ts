import { buffer } from 'node:stream/consumers';
import { NO_TRAITS } from '../../src-main/concepts/index.ts';
import { trainClassifier } from '../../src-main/models/trained-classifier.ts';
import { Predictor } from '../../src-main/predict/predictor.ts';
import { pointBytes } from '../../src-main/predict/streams.ts';

export const WITH = 'עִם'.normalize();
export const PEOPLE = 'עַם'.normalize();

/** Sentences for a gold folder: עִם goes before חברים, and עַם before ישראל. */
export const sentences = (next, count = 12, prefix = '') =>
  Array.from({ length: count }, (_, n) => `משפט ${n} ${prefix}‡עם‡ ${next}\n`).join('');
export const GOLD = { [`עם/${WITH}.txt`]: sentences('חברים'), [`עם/${PEOPLE}.txt`]: sentences('ישראל') };

/** A lexical classifier, from each pointed form and the word that follows it. */
export function buildClassifier(homograph, cues, extra = {}) {
  const examples = Object.values(cues).flatMap((cue, k) =>
    Array.from({ length: 20 }, (_, n) => ({
      context: { before: `${n} `, target: homograph, after: ` ${cue}` },
      label: k + 1,
    })),
  );
  return {
    homograph,
    analyses: Object.keys(cues).map((pointed, k) => ({
      digit: k + 1,
      pointed: pointed.normalize(),
      gloss: null,
      traits: NO_TRAITS,
    })),
    trained: trainClassifier({ examples }),
    naturalShares: null,
    prefixes: [],
    mappings: {},
    ...extra,
  };
}

export const AM = buildClassifier('עם', { [WITH]: 'חברים', [PEOPLE]: 'ישראל' });

export function buildPredictor(...classifiers) {
  const homographs = classifiers.map(({ homograph }) => homograph);
  return new Predictor({ homographs, loadClassifiers: async () => classifiers });
}

export const piecesOf = (bytes, size) =>
  Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) => bytes.subarray(n * size, (n + 1) * size));

const read = buildPredictor(AM).withOptions();
export const pointedBytes = (chunks) => buffer(pointBytes(read, chunks, 'text.txt'));
