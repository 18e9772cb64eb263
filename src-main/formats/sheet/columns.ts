import { InputError } from '../../errors.ts';
import { say } from '../../wording/say.ts';
import { isBookkeeping, isPlainName, type Role, roleOf, taggerOfLabelHeading } from './header.ts';
import { quoted, type Table, tidy, wholeNumber } from './table.ts';

export interface LabelColumn {
  index: number;
  /** Whose answers these are, if the heading says. */
  tagger: string | null;
}

/** Where a sheet keeps what, by index; -1 for a column that it lacks. */
export interface Columns extends Record<Exclude<Role, 'label'>, number> {
  labels: LabelColumn[];
}

/** `isLabel` tells a tagger's column from any other whose heading is unknown. */
export function findColumns({ file, header, rows }: Table, isLabel: (cell: string) => boolean): Columns {
  const headings = header.cells.map((cell, index) => ({ index, text: tidy(cell), role: roleOf(cell) }));
  const refuse = (cause: string) => new InputError(file, header.line, cause);

  function columnOf(role: Role): number {
    const all = headings.filter((heading) => heading.role === role);
    const plain = all.filter(({ text }) => isPlainName(text));
    const [first, second] = plain.length > 0 ? plain : all;
    if (first && second) {
      throw refuse(
        say`${quoted(first.text)} and ${quoted(second.text)} could each be the ${role} column; rename one`,
      );
    }
    return first?.index ?? -1;
  }

  const filledCells = (index: number) => rows.map(({ cells }) => tidy(cells[index])).filter(Boolean);

  function holdsLabels(index: number): boolean {
    const cells = filledCells(index);
    return cells.filter(isLabel).length >= cells.length / 2;
  }

  function labelColumns(hasTaggerColumn: boolean): LabelColumn[] {
    const plain = columnOf('label');
    const candidates = headings
      .filter(({ text, role }) => text && !role && !isBookkeeping(text))
      .map(({ index, text }) => {
        const named = taggerOfLabelHeading(text);
        return { index, tagger: named ?? text, saysLabel: named !== null };
      });
    if (plain < 0) {
      const found = candidates.filter(({ index, saysLabel }) => saysLabel || holdsLabels(index));
      // With no answer in sight, reading the other columns as labels at least says what is wrong with them.
      return found.length > 0 ? found : candidates;
    }
    const own = { index: plain, tagger: null };
    if (hasTaggerColumn || columnOf('reviewed') >= 0) return [own];
    // Beside a label column, digits alone do not show that another column is a tagger's.
    const spellsLabels = (index: number) => filledCells(index).some((cell) => wholeNumber(cell) === null);
    const others = candidates.filter(
      ({ index, saysLabel }) => holdsLabels(index) && (saysLabel || spellsLabels(index)),
    );
    return [own, ...others];
  }

  const tagger = columnOf('tagger');
  const labels = labelColumns(tagger >= 0);
  if (labels.length === 0) {
    throw refuse(say`there is no label column; call it "label" or "תיוג", or give each tagger a column`);
  }
  if (tagger >= 0 && labels.length > 1) {
    throw refuse(say`there is a tagger column and also several label columns; call the one to read "label"`);
  }
  const twice = labels.find((a) => labels.some((b) => a !== b && a.tagger === b.tagger))?.tagger;
  if (twice) throw refuse(say`two columns are called ${quoted(twice)}`);
  // A first column with no heading is the row number that pandas and R write.
  const nameless = headings.find(
    ({ index, text }) => index > 0 && !text && filledCells(index).length > 0 && holdsLabels(index),
  );
  if (nameless) throw refuse(say`column ${nameless.index + 1} holds labels but has no heading`);

  return {
    sentence: columnOf('sentence'),
    word: columnOf('word'),
    start: columnOf('start'),
    end: columnOf('end'),
    reviewed: columnOf('reviewed'),
    tagger,
    labels,
  };
}
