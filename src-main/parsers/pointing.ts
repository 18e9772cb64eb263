// What a pointed form alone says about a parse.
import { isFunctionWord } from '../hebrew/function-words.ts';
import { parseLetters, type Letter } from '../hebrew/letters.ts';
import { fitsHomograph } from '../hebrew/pointing.ts';
import { isPointed } from '../hebrew/points.ts';
import { needsPrefix, checkPrefixes, checkHerSuffix } from './affixes.ts';
import { checkEnding, looksConstruct, checkSuffix } from './endings.ts';
import { spellPrefixes, type Parse } from './parse.ts';
import { toShape, combineEvidence, type Evidence } from './shape.ts';
import { CONSTRUCT } from './universal-dependencies.ts';
import { isVerbOnlyShape, isVerb, checkVerb } from './verbs.ts';

/** Whether the pointed form allows the parser's segmentation. */
export function isSegmentationPossible({ prefixes, hasSuffix }: Parse, pointed: string): boolean {
  const letters = parseLetters(pointed);
  return combineEvidence(checkPrefixes(letters, prefixes), checkHerSuffix(letters, hasSuffix)) !== false;
}

/** For a form that passes `isSegmentationPossible`. `siblings` are all the homograph's forms. */
export function checkPointing(parse: Parse, pointed: string, siblings: readonly string[]): Evidence {
  const { prefixes, partOfSpeech, hasSuffix } = parse;
  const written = spellPrefixes(prefixes);
  // The parser took a prefix outside the target for a part of the word.
  if (!fitsHomograph(pointed, written + parse.stem)) return null;
  const stemOf = (form: string): Letter[] => parseLetters(form).slice(written.length);
  const [letters, stem] = [parseLetters(pointed), stemOf(pointed)];
  const shape = toShape(stem);
  const affixEvidence = hasSuffix ? checkHerSuffix(letters, true) : checkPrefixes(letters, prefixes);
  // The right prefix does not make the stem right: as a verb or a name, it is likely another word.
  const byAffixes = ['VERB', 'PROPN'].includes(partOfSpeech) ? null : affixEvidence;
  if (shape === null) return byAffixes;

  const byLemma = checkLemma(parse, shape);
  if (byLemma !== null) return byLemma;
  if (isVerb(parse)) return checkVerb(parse, shape);
  if (['', 'X', 'PROPN'].includes(partOfSpeech)) return byAffixes;
  const isNominal = ['NOUN', 'ADJ'].includes(partOfSpeech);
  if (isNominal && needsPrefix(stem, shape)) return false;
  if (hasSuffix) return combineEvidence(byAffixes, checkSuffix(parse, shape));
  if (isVerbOnlyShape(parse, shape)) return false;
  const shapes = siblings.flatMap((form) => toShape(stemOf(form)) ?? []);
  return combineEvidence(
    byAffixes,
    isNominal ? checkEnding(parse, shape, shapes) : null,
    checkOwnLemma(parse, shape),
  );
}

const INFLECTED =
  /^(?:Number=(?:Plur|Dual)|Definite=Cons|Tense=(?!Past)|Mood=Imp|VerbForm=(?:Part|Inf)|Person=[12])/;

/** A word that is not inflected is pointed as its lemma is, where the parser points that. */
function checkLemma({ lemma, stem, features, hasSuffix }: Parse, shape: string): Evidence {
  const wanted = isPointed(lemma) && fitsHomograph(lemma, stem) ? toShape(parseLetters(lemma)) : null;
  if (wanted === null || hasSuffix || features.some((feature) => INFLECTED.test(feature))) return null;
  // מוֹרָה has the letters of its lemma מוֹרֶה.
  return wanted.endsWith('eה') && !features.includes('Gender=Masc') ? null : wanted === shape;
}

/** Supports a content word that is its own lemma. A name's lemma, or one spelled like a particle, says little of its vowels. */
function checkOwnLemma({ lemma, stem, partOfSpeech, features }: Parse, shape: string): Evidence {
  const isContent = ['NOUN', 'ADJ', 'ADV', 'AUX', 'VERB'].includes(partOfSpeech) && !isFunctionWord(stem);
  return (isContent && lemma === stem && (features.includes(CONSTRUCT) || !looksConstruct(shape))) || null;
}
