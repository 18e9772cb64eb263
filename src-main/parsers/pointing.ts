// What a pointed form alone says about a parse.
import { parseLetters, type Letter } from '../hebrew/letters.ts';
import { fitsHomograph } from '../hebrew/pointing.ts';
import { isPointed } from '../hebrew/points.ts';
import { needsPrefix, showsPrefixes, showsSuffix } from './affixes.ts';
import { endingVerdict, looksConstruct, suffixVerdict } from './endings.ts';
import { lettersOfPrefixes, type Parse } from './parse.ts';
import { shapeOf, together, type Verdict } from './shape.ts';
import { isOnlyVerb, isVerb, verbVerdict } from './verbs.ts';
import { CONSTRUCT } from './universal-dependencies.ts';

/** Whether the form can be cut as the parser cut the word. */
export function isCutPossible({ prefixes, hasSuffix }: Parse, pointed: string): boolean {
  const letters = parseLetters(pointed);
  return together(showsPrefixes(letters, prefixes), showsSuffix(letters, hasSuffix)) !== false;
}

/** Of a form that can be cut so. `siblings` are all the homograph's forms. */
export function pointingVerdict(parse: Parse, pointed: string, siblings: readonly string[]): Verdict {
  const { prefixes, partOfSpeech, hasSuffix } = parse;
  const written = lettersOfPrefixes(prefixes);
  // The parser took a prefix outside the target for a part of the word.
  if (!fitsHomograph(pointed, written + parse.stem)) return null;
  const stemOf = (form: string): Letter[] => parseLetters(form).slice(written.length);
  const [letters, stem] = [parseLetters(pointed), stemOf(pointed)];
  const shape = shapeOf(stem);
  const cut = hasSuffix ? showsSuffix(letters, true) : showsPrefixes(letters, prefixes);
  // The right prefix does not make the stem right: as a verb or a name, it is likely another word.
  const byCut = ['VERB', 'PROPN'].includes(partOfSpeech) ? null : cut;
  if (shape === null) return byCut;

  const byLemma = lemmaVerdict(parse, shape);
  if (byLemma !== null) return byLemma;
  if (isVerb(parse)) return verbVerdict(parse, shape);
  if (['', 'X', 'PROPN'].includes(partOfSpeech)) return byCut;
  const isNominal = ['NOUN', 'ADJ'].includes(partOfSpeech);
  if (isNominal && needsPrefix(stem, shape)) return false;
  if (hasSuffix) return together(byCut, suffixVerdict(parse, shape));
  if (isOnlyVerb(parse, shape)) return false;
  const shapes = siblings.flatMap((form) => shapeOf(stemOf(form)) ?? []);
  return together(byCut, isNominal ? endingVerdict(parse, shape, shapes) : null, isOwnLemma(parse, shape));
}

const INFLECTED =
  /^(?:Number=(?:Plur|Dual)|Definite=Cons|Tense=(?!Past)|Mood=Imp|VerbForm=(?:Part|Inf)|Person=[12])/;

/** A word that is not inflected is pointed as its lemma is, where the parser points that. */
function lemmaVerdict({ lemma, stem, features, hasSuffix }: Parse, shape: string): Verdict {
  const wanted = isPointed(lemma) && fitsHomograph(lemma, stem) ? shapeOf(parseLetters(lemma)) : null;
  if (wanted === null || hasSuffix || features.some((feature) => INFLECTED.test(feature))) return null;
  // מוֹרָה has the letters of its lemma מוֹרֶה.
  return wanted.endsWith('eה') && !features.includes('Gender=Masc') ? null : wanted === shape;
}

/** A content word that is its own lemma. A parser's word for a particle or a name says too little of its vowels. */
function isOwnLemma({ lemma, stem, partOfSpeech, features }: Parse, shape: string): Verdict {
  const isContent = ['NOUN', 'ADJ', 'ADV', 'AUX', 'VERB'].includes(partOfSpeech);
  return (isContent && lemma === stem && (features.includes(CONSTRUCT) || !looksConstruct(shape))) || null;
}
