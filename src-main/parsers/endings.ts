// A noun's or an adjective's number, gender, state and suffix show in its ending.
import type { Parse } from './parse.ts';
import { compileShapePattern, combineEvidence, type Evidence } from './shape.ts';
import { CONSTRUCT, featureValuesOf } from './universal-dependencies.ts';

const PLURAL = compileShapePattern('(?:i[םן]|Eי|oא?ת)$');
/** Shorter words may only seem to have such an ending: אָחוֹת, דִּין. */
const LONG_PLURAL = compileShapePattern('Eי$|aיiם$|(?:_.+){2}_(?:iם|oת)$');
const GENDERS: [RegExp, string][] = [
  [compileShapePattern('Aה$'), 'Fem'],
  [compileShapePattern('eה$'), 'Masc'],
];

const SUFFIX = compileShapePattern('(?:[io]|[aA]י|[נה]u|ךA?|[כה]e[םן]|Aיו|iו|[AE][םן]|הA|Aה)$');
/** Other suffixes are also the endings of plain words: רָאשִׁי, שֻׁלְחָן. */
const PLAIN_SUFFIX = compileShapePattern('(?:aי|Eי?נu|ךA|[כה]e[םן]|Aיו|iו|o)$');
const SUFFIX_ON_PLURAL = compileShapePattern('(?:[aA]י|Aיו|[eE]י(?:נu|ךA|הA|[כה]e[םן])|aיiך)$');

/** Null where the parser gives no number, or both. */
function isPlural({ features }: Parse): Evidence {
  const numbers = featureValuesOf(features, 'Number');
  const [singular, plural] = [numbers.includes('Sing'), numbers.some((number) => number !== 'Sing')];
  return singular === plural ? null : plural;
}

export function checkSuffix(parse: Parse, shape: string): Evidence {
  if (!SUFFIX.test(shape)) return false;
  if (parse.partOfSpeech === 'NOUN') {
    const plural = isPlural(parse);
    // A plural in ־וֹת may take a singular's suffix: שְׁמוֹתָם.
    if (plural !== null && plural !== SUFFIX_ON_PLURAL.test(shape) && !shape.includes('oת')) return false;
    // Only a preposition or a verb ends in ־ָנוּ.
    if (shape.endsWith('Aנu')) return false;
  }
  return PLAIN_SUFFIX.test(shape) || null;
}

/** For a noun or an adjective with no suffix. `siblings` are the shapes of all the homograph's stems. */
export function checkEnding(parse: Parse, shape: string, siblings: readonly string[]): Evidence {
  const plural = isPlural(parse);
  if (plural) return PLURAL.test(shape);
  const genders = featureValuesOf(parse.features, 'Gender');
  const gender = GENDERS.find(([ending]) => ending.test(shape))?.[1];
  return combineEvidence(
    plural === false && LONG_PLURAL.test(shape) ? false : null,
    gender && genders.length > 0 ? genders.includes(gender) : null,
    checkState(parse, shape, siblings),
  );
}

/** The construct state shortens a last qamats: מֶרְכַּז beside מֶרְכָּז, and שְׂכַר beside שָׂכָר. */
function isConstructOf(construct: string, absolute: string): boolean {
  const lengthened = construct.replace(/a(?=.$)/, 'A');
  return lengthened !== construct && [lengthened, lengthened.replace(':', 'A')].includes(absolute);
}

/** The state shows only where the homograph has both forms, since many nouns have one form for both. */
function checkState({ features }: Parse, shape: string, siblings: readonly string[]): Evidence {
  const isConstruct = features.includes(CONSTRUCT);
  if (siblings.some((sibling) => isConstructOf(shape, sibling))) return isConstruct;
  if (siblings.some((sibling) => isConstructOf(sibling, shape))) return !isConstruct;
  return isConstruct && shape.endsWith('aת') ? true : null;
}

/** With such a form, a parse in the absolute state may mean an unlisted reading: כְּתָב, and not כְּתַב. */
export const looksConstruct = (shape: string): boolean => /:.a.$|aת$/.test(shape);
