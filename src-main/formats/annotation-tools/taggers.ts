// Who gave an export's answers, where the tool's own names leave a doubt.
import { say } from '../../i18n/say.ts';
import { foldName, isOrdinal, namesNobody } from '../annotations/name-words.ts';
import type { Questions } from '../annotations/questions.ts';
import { quoteCell } from '../cells.ts';
import { roleOfField } from './fields.ts';
import type { Survey } from './survey.ts';
import type { ToolContext } from './tasks.ts';

/** The field that names who answered, if any. A task's fields were uploaded with it, so one may name someone else. */
export function chooseTaggerField(
  { fields, hasUnnamed }: Survey,
  { file, findOverride, taggers }: ToolContext,
  questions: Questions,
): string | null {
  const names = [...fields.keys()].sort();
  const chosen = names.find((name) => findOverride(name) === 'tagger');
  const column =
    hasUnnamed && taggers.source === undefined && names.find((name) => roleOfField(name) === 'tagger');
  if (!column || (chosen ?? column) !== column) return chosen ?? null;
  const offer = (use: 'tagger' | 'ignore', text: string) => ({
    value: use,
    text,
    overrides: { columns: [{ column, use }] },
  });
  const answer = questions.ask({
    subject: ['tagger field', ...names],
    file,
    text: say`Does the field ${quoteCell(column)} name who answered?`,
    examples: fields.get(column) ?? [],
    given: findOverride(column) ? (chosen ? 'tagger' : 'ignore') : undefined,
    choices: [
      offer('ignore', say`No, it came with the sentences`),
      offer('tagger', say`Yes, it names the tagger`),
    ],
  });
  return answer === 'tagger' ? column : null;
}

/** Maps a person's sessions in several datasets, each named `DATASET-PERSON`, to one of them. */
export function joinSessions(
  survey: Survey,
  { file, taggers }: ToolContext,
  questions: Questions,
): Map<string, string> {
  // A name that the corpus has comes first, so that the person keeps it.
  const names = [...survey.taggers]
    .sort()
    .sort((a, b) => Number(taggers.isKnown(b)) - Number(taggers.isKnown(a)));
  const joined = new Map<string, string>();
  for (const [person, [first = '', ...others]] of Map.groupBy(names, (name) =>
    foldName(name.split('-').at(-1) ?? ''),
  )) {
    for (const name of others.filter((other) => foldName(other) !== foldName(first))) {
      const override = taggers.findOverride(file, name);
      // With a second hyphen, it is not known where the dataset's name ends.
      const isCertain =
        [first, name].every((one) => one.split('-').length <= 2) &&
        !taggers.isKnown(name) &&
        !isOrdinal(person) &&
        !namesNobody(person);
      const offer = (tagger: string, text: string) => ({
        value: tagger,
        text,
        overrides: { taggers: [{ name, tagger }] },
      });
      const tagger = isCertain
        ? first
        : questions.ask({
            subject: ['sessions', ...[first, name].sort()],
            file,
            text: say`Are ${quoteCell(first)} and ${quoteCell(name)} one person, in two datasets?`,
            examples: [],
            given: override,
            choices: [
              offer(first, say`The same person as ${quoteCell(first)}`),
              offer(name, say`Someone else`),
            ],
          });
      if (override === undefined) joined.set(name, tagger);
    }
  }
  return joined;
}
