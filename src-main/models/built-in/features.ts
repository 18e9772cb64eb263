// Mirrors training/features.py: subword features, whose vectors add up to a token's or a pointed form's (as in
// fastText).

import { range } from 'd3-array';
import { SHEVA, toMedialForm } from '../../hebrew/letters.ts';
import { parseSounds } from './pointing.ts';
import { isHebrew } from './tokens.ts';

const REDUCED_VOWEL = /[\u05B1-\u05B3]/;
const ROOT_ONLY_LETTERS = /[גדזחטסעפףצץקר]/g;

export function listTokenFeatures(token: string): string[] {
  if (!isHebrew(token)) return [shape(token)];
  const features = [`<${token}>`];
  for (let length = 1; length < Math.min(token.length, 6); length++)
    features.push(`<${token.slice(0, length)}`);
  // Every ending, so that a word shares one with itself under any prefix.
  for (let start = 0; start < token.length; start++) features.push(`${token.slice(start)}>`);
  features.push(...listRootFeatures(token), `#${token.replace(ROOT_ONLY_LETTERS, '_')}`);
  return features;
}

export function listFormFeatures(form: string): string[] {
  const sounds = parseSounds(form);
  if (sounds.length === 0) return [];
  const written = sounds.map(({ consonant, dagesh, vowel }) => consonant + dagesh + vowel);
  const pattern = sounds.map(({ dagesh, vowel }) => `_${dagesh}${vowel.replace(REDUCED_VOWEL, SHEVA)}`);
  const first = sounds[0]!.consonant;
  const last = sounds.at(-1)!.consonant;
  const shortEnd = Math.min(sounds.length, 4);
  return [
    `<${written.join('')}>`,
    ...range(1, Math.min(sounds.length, 5)).map((length) => `<${written.slice(0, length).join('')}`),
    ...sounds.map(({ consonant, vowel }, at) => `${consonant}${vowel}${written.slice(at + 1).join('')}>`),
    ...listRootFeatures(sounds.map(({ consonant }) => consonant[0]).join('')),
    `#${pattern.join('')}`,
    `#${first}${pattern.join('')}${last}`,
    ...range(2, shortEnd).map((length) => `#${first}${pattern.slice(0, length).join('')}-`),
    ...range(2, shortEnd + 1).map((length) => `#-${pattern.slice(-length).join('')}${last}`),
  ];
}

/** Runs of three and four letters, vav and yod aside: one of them is usually the root. */
function listRootFeatures(letters: string): string[] {
  const bare = letters.replace(/[וי]/g, '').replace(/[ךםןףץ]/g, toMedialForm);
  const runs = [];
  for (let size = 3; size <= 4; size++)
    for (let end = size; end <= bare.length; end++) runs.push(bare.slice(end - size, end));
  return runs;
}

function shape(token: string): string {
  if (/^[0-9]/.test(token)) return token === '1' ? token : token.replace(/[0-9]/g, '0').slice(0, 5);
  return /^[A-Za-z]/.test(token) ? 'A' : token.slice(0, 2);
}
