// Hand-made features of the words around a target, named by hashes (the hashing trick).
import type { Context } from '../../hebrew/sentence.ts';
import { splitTokens } from '../../hebrew/words.ts';
import { memoize } from '../../util/memoize.ts';
import { hashText, mixHash } from '../linear/hash.ts';
import { WordFeatures } from './words.ts';

/** Takes one feature of a sentence: a 32-bit hash that names it, and how much it matters. */
export type AddFeature = (hash: number, weight: number) => void;

/** A kind of feature: a seed that keeps its hashes apart from other kinds', and how much it matters. */
function defineKind(name: string, weight: number): { seed: number; weight: number } {
  return { seed: hashText(name), weight };
}

/** The nearest words on each side show the grammar around the target. */
const NEIGHBOURS = [defineKind('first', 1), defineKind('second', 0.45), defineKind('third', 0.25)];
const NEIGHBOUR_GRAM = defineKind('neighbour gram', 0.4);
const PAIR = defineKind('pair', 1);
const ADJACENT = defineKind('joints', 1);

/** A verb or a subject can stand a few words off. */
const NEARBY = defineKind('nearby', 0.5);
const NEARBY_WORDS = 6;

/** The whole sentence shows the topic. */
const TOPIC_WORD = defineKind('topic word', 0.8);
const TOPIC_STEM = defineKind('topic stem', 0.8);
const TOPIC_GRAM = defineKind('topic gram', 0.45);

const EDGE_OF_SENTENCE = '‡';
const MAX_CACHED_WORDS = 30_000;

/** A thread computes a word's features once, whichever homograph the word stands beside. */
const findWord = memoize((token) => new WordFeatures(token), MAX_CACHED_WORDS);

export function addLexicalFeatures({ before, after }: Context, add: AddFeature): void {
  // Both sides run outwards from the target.
  const earlier = [...splitTokens(before).reverse(), EDGE_OF_SENTENCE].map(findWord);
  const later = [...splitTokens(after), EDGE_OF_SENTENCE].map(findWord);
  addSide(earlier, 0, add);
  addSide(later, 1, add);
  [
    [earlier[1], earlier[0]],
    [earlier[0], later[0]],
    [later[0], later[1]],
  ].forEach(([a, b], place) => {
    if (a && b) add(mixHash(mixHash(PAIR.seed + place, a.whole), b.whole), PAIR.weight);
  });
  // Tokens do not show whether a prefix, a hyphen or a quote touches the target.
  add(mixHash(ADJACENT.seed, hashText(`${before.slice(-1)}|${after.slice(0, 1)}`)), ADJACENT.weight);
}

function addSide(words: readonly WordFeatures[], side: number, add: AddFeature): void {
  addAll(words[0]!.shortGrams, NEIGHBOUR_GRAM.seed + side, NEIGHBOUR_GRAM.weight, add);
  words.forEach((word, distance) => {
    const neighbour = NEIGHBOURS[distance];
    if (neighbour) addAll(word.morphology, neighbour.seed + side, neighbour.weight, add);
    if (distance < NEARBY_WORDS) {
      add(mixHash(NEARBY.seed + side, word.whole), NEARBY.weight);
      add(mixHash(NEARBY.seed + side + 2, word.firstLetter), NEARBY.weight);
      add(mixHash(NEARBY.seed + side + 4, word.ending), NEARBY.weight);
    }
    add(mixHash(TOPIC_WORD.seed, word.whole), TOPIC_WORD.weight);
    add(mixHash(TOPIC_STEM.seed, word.stem), TOPIC_STEM.weight);
    addAll(word.longGrams, TOPIC_GRAM.seed, TOPIC_GRAM.weight, add);
  });
}

function addAll(hashes: readonly number[], seed: number, weight: number, add: AddFeature): void {
  for (const hash of hashes) add(mixHash(seed, hash), weight);
}
