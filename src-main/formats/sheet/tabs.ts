// Whose the answers in a workbook's tabs are. A tab may be a tagger's, a part of one tagger's work, or a summary.
import { unpoint } from '../../hebrew/points.ts';
import { say } from '../../i18n/say.ts';
import { stemOf } from '../annotations/file-names.ts';
import { areRelatedNames, dropCopyMarks, foldName, isOrdinal, parseName } from '../annotations/name-words.ts';
import { DOUBTS } from './answer-doubts.ts';
import type { SheetColumns } from './columns.ts';

/** The name that each tab's unnamed answers come under. A tab that is missing has the file's tagger. */
export function nameTabs(path: string, sheets: readonly SheetColumns[]): Map<SheetColumns, string> {
  if (sheets.length < 2) return new Map();
  // Headings that differ from tab to tab are no template's, and neither is one that names another tab.
  const headings = new Set(sheets.flatMap(({ possibleName }) => possibleName ?? []));
  const isName = (heading: string) =>
    headings.size > 1 || sheets.some(({ table }) => foldName(table.name ?? '') === foldName(heading));
  for (const sheet of sheets) {
    const label = sheet.find('label');
    const isNamed = sheet.possibleName !== undefined && isName(sheet.possibleName);
    if (label && isNamed && sheet.options.taggers.source === undefined) label.use = 'votes';
  }
  const names = findTaggersTabs(path, sheets);
  for (const sheet of sheets) askIfSummary(sheet, sheets, names);
  return names;
}

/** Beside taggers' tabs or columns, a tab with their sentences and no tagger of its own may only sum them up. */
function askIfSummary(
  sheet: SheetColumns,
  all: readonly SheetColumns[],
  names: ReadonlyMap<SheetColumns, string>,
): void {
  const column = sheet.find('label');
  if (!column || sheet.find('tagger') || sheet.find('votes')) return;
  const { isComputed } = column;
  const others = all.filter(
    (other) => other !== sheet && (names.has(other) || other.find('votes') || other.find('tagger')),
  );
  const isShared = () => others.some((other) => measureOverlap([sheet, other]) > 0);
  if ((isComputed || !names.has(sheet)) && isShared()) {
    const reason = isComputed
      ? DOUBTS.computed()
      : say`Other tabs have taggers' answers to these sentences, and this one may sum them up.`;
    sheet.ask(column, ['ignore', 'label'], reason, { isOfTab: true });
  }
}

function findTaggersTabs(path: string, sheets: readonly SheetColumns[]): Map<SheetColumns, string> {
  const unnamed = sheets.filter((sheet) => sheet.find('label') && !sheet.find('tagger'));
  const tabs = new Map(
    unnamed.filter(mayNameTagger).map((sheet) => [sheet, dropCopyMarks(sheet.table.name ?? '')]),
  );
  const [first] = tabs.keys();
  if (!first) return new Map();
  const { inventory, taggers, questions } = first.options;
  const names = [...new Set(tabs.values())];
  const subject = ['tabs', ...names.map(foldName).sort()];
  const given = names.map((name) => taggers.findOverride(path, name));
  if (given.every((tagger) => tagger !== undefined)) {
    questions.remember(
      subject,
      new Set(given).size === names.length && names.length > 1 ? 'taggers' : 'parts',
    );
    return tabs;
  }
  if (taggers.source !== undefined) return new Map();

  const hasColumn = (name: string) =>
    sheets.some(({ all }) =>
      all.some(({ use, heading }) => use === 'votes' && foldName(heading) === foldName(name)),
    );
  const isTagger = (name: string) =>
    taggers.isKnown(name) || hasColumn(name) || parseName(name).kinds.has('tagger');
  if (names.every(isTagger)) return tabs;
  const overlap = measureOverlap([...tabs.keys()]);
  const fileName = stemOf(path);
  const fileWords = parseName(fileName).own.filter((word) => !inventory.has(word));
  // In a file that is named for a person, a draft and a fair copy have the same sentences too.
  if (
    overlap >= 0.5 &&
    (fileWords.every(isOrdinal) || names.every((name) => parseName(name).own.every(isOrdinal)))
  )
    return tabs;
  if (overlap === 0 && fileWords.length > 0) return new Map();
  const choices = [
    {
      value: 'taggers',
      text: say`Yes, each tab is a tagger's`,
      overrides: { taggers: names.map((name) => ({ file: path, name, tagger: name })) },
    },
    {
      value: 'parts',
      text: say`No, they are parts of one tagger's work`,
      overrides: { taggers: names.map((name) => ({ file: path, name, tagger: fileName })) },
    },
  ];
  const answer = questions.ask({
    subject,
    file: path,
    text: say`Are the tabs named for taggers?`,
    examples: [names.join(', ')],
    given: undefined,
    choices: names.some((name) => areRelatedNames(name, fileName)) ? choices.toReversed() : choices,
  });
  return answer === 'taggers' ? tabs : new Map<SheetColumns, string>();
}

/** A tab may also be named for its homograph. */
function mayNameTagger(sheet: SheetColumns): boolean {
  const sentences = [...(sheet.find('sentence')?.sample.values() ?? [])].map((text) =>
    unpoint(text).toLowerCase(),
  );
  const isTarget = (word: string) =>
    !isOrdinal(word) &&
    (sheet
      .find('word')
      ?.sample.values()
      .some((cell) => foldName(cell) === word) ??
      sentences.some((text) => text.includes(`‡${word}‡`)));
  const { own } = parseName(sheet.table.name ?? '');
  return own.length > 0 && !own.some(isTarget);
}

/** The greatest share of its sentences that a tab has in common with a smaller one of another name. */
function measureOverlap(sheets: readonly SheetColumns[]): number {
  const tabs = sheets.map((sheet) => {
    const [sentence = 0, word = -1] = [sheet.find('sentence')?.index, sheet.find('word')?.index];
    const rows = Iterator.from(sheet.table.rows()).filter(({ cells }) => cells[sentence]);
    const sentences = new Set(rows.map(({ cells }) => `${cells[word] ?? ''} ${cells[sentence]}`));
    return { name: foldName(dropCopyMarks(sheet.table.name ?? '')), sentences };
  });
  const shares = tabs.flatMap((one, index) =>
    tabs
      .slice(index + 1)
      .filter(({ name }) => name !== one.name)
      .map(
        ({ sentences }) =>
          sentences.intersection(one.sentences).size / Math.max(1, sentences.size, one.sentences.size),
      ),
  );
  return shares.reduce((a, b) => Math.max(a, b), 0);
}
