// Sync clients, merge tools and people leave copies beside a gold file or folder, under names of every kind. A copy is
// told by what a gold file must be, and not by its suffix.
import { dirname } from 'node:path';
import { fitsHomograph } from '../../hebrew/pointing.ts';
import { isPointed, isWord } from '../../hebrew/points.ts';
import { TARGET_MARK } from '../../hebrew/sentence.ts';
import { foldWord } from '../../hebrew/words.ts';
import { say } from '../../i18n/say.ts';
import { InputError, UserError } from '../../util/errors.ts';
import type { InputFile } from '../input.ts';
import { isTaggedName } from '../names.ts';
import { decodeChunks } from '../text.ts';
import { toPointedForm, type GoldListing } from './folder.ts';

const COPIES_NAMED = 10;

/** Whether the name can be an analysis's. A pointed one may differ from the homograph in any plene letter or maqaf. */
export function fitsGoldFolder(name: string, homograph: string): boolean {
  if (!isWord(name) || !isWord(homograph)) return false;
  if (!isPointed(name)) return isTaggedName(name, homograph);
  const toConsonants = (word: string): string => foldWord(word).replace(/(?<=.)[וי]|־|(?<=.)-(?=.)/g, '');
  return (
    fitsHomograph(name, homograph) ||
    toConsonants(name) === toConsonants(homograph) ||
    isTaggedName(name, homograph)
  );
}

/** Whether a name is the original's with something added, other than more Hebrew letters of the same word. */
export function isNamedAfter(name: string, original: string): boolean {
  const [before = '', after] = name.split(original);
  return (
    name !== original && after !== undefined && !/[א-ת\p{M}]$/u.test(before) && !/^[א-ת\p{M}]/u.test(after)
  );
}

/** Whether two files share half of the shorter one's lines. Those of two real analyses share next to none. */
export function haveMostLinesInCommon<Line>(a: ReadonlySet<Line>, b: ReadonlySet<Line>): boolean {
  const shared = a.intersection(b).size;
  return shared > 0 && 2 * shared >= Math.min(a.size, b.size);
}

/** `isEstablished` says whether the corpus has a name for a real analysis, which then passes as it is. */
export function refuseStrayCopies(
  { files, ignored, elsewhere }: GoldListing,
  open: (path: string) => InputFile,
  isEstablished: (homograph: string, name: string) => boolean,
): void {
  const readLines = (path: string): Set<string> => {
    const text = Array.from(decodeChunks(open(path)), (chunk) => chunk.text).join('');
    return new Set(text.split(/\s*[\r\n]\s*|\s+$/).filter((line) => line.includes(TARGET_MARK)));
  };
  const repeats = (path: string, original: string): boolean =>
    haveMostLinesInCommon(readLines(path), readLines(original));
  const problems: InputError[] = [];
  function reportCopy(path: string, original: string | undefined): void {
    if (original === undefined) return;
    const cause = say`this is a stray copy of ${original}; move any lines that you need into that file, and delete the copy`;
    problems.push(new InputError(path, null, cause));
  }

  for (const [homograph, paths] of files) {
    for (const path of paths) {
      const name = toPointedForm(path);
      const originals = paths.filter((other) => isNamedAfter(name, toPointedForm(other)));
      const fits = fitsGoldFolder(name, homograph);
      if ((fits && originals.length === 0) || isEstablished(homograph, name)) continue;
      if (fits) {
        // A real tag may extend another, as in lead_nou and lead_nou-vrb, but it does not turn to capitals.
        const addsCapitals = (original: string): boolean =>
          original !== homograph && !/\p{Lu}/u.test(original) && /\p{Lu}/u.test(name);
        reportCopy(
          path,
          originals.find((other) => addsCapitals(toPointedForm(other)) || repeats(path, other)),
        );
      } else if (originals.length > 0) reportCopy(path, originals[0]);
      else {
        const cause = say`a gold file must be named for one pointed form of its folder's name, and "${name}" is no form of "${homograph}"; if the file or its folder is a stray copy, move any lines that you need into the original and delete the copy, or else rename it`;
        problems.push(new InputError(path, null, cause));
      }
    }
  }

  const goldFiles = [...files.values()].flat();
  const byFolder = Map.groupBy(ignored.length > 0 ? goldFiles : [], (path) => dirname(path));
  for (const path of ignored) {
    const isOriginal = (other: string): boolean =>
      isNamedAfter(toPointedForm(path), toPointedForm(other)) && repeats(path, other);
    reportCopy(path, byFolder.get(dirname(path))?.findLast(isOriginal));
  }
  const byName = Map.groupBy(elsewhere.length > 0 ? goldFiles : [], toPointedForm);
  for (const path of elsewhere)
    reportCopy(
      path,
      byName.get(toPointedForm(path))?.find((other) => repeats(path, other)),
    );

  if (problems.length === 0) return;
  throw new UserError(
    problems
      .slice(0, COPIES_NAMED)
      .map(({ message }) => message)
      .join('\n'),
  );
}
