// Who gave an export's answers, where the tool's own names leave a doubt.
import { say } from '../../i18n/say.ts';
import { offerTagger, stemOf } from '../annotations/file-names.ts';
import { foldName, isOrdinal, namesNobody } from '../annotations/name-words.ts';
import type { Questions } from '../annotations/questions.ts';
import { quoteCell } from '../cells.ts';
import { roleOfField } from './fields.ts';
import type { Survey } from './survey.ts';
import type { ToolContext } from './tasks.ts';

const PEOPLE_OFFERED = 10;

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

/** The tagger of each session that is another session's. A session is named `DATASET-PERSON`, `DATASET` or nothing. */
export function joinSessions(
  survey: Survey,
  context: ToolContext,
  questions: Questions,
): Map<string, string> {
  const { taggers } = context;
  // A name that the corpus has comes first, so that the person keeps it.
  const names = [...survey.taggers]
    .sort()
    .sort((a, b) => Number(taggers.isKnown(b)) - Number(taggers.isKnown(a)));
  const datasets = new Set(names.map((name) => name.split('-').slice(0, -1).join('-')));
  const named = names.filter((name) => !datasets.has(name));
  const joined = joinDatasets(named, context, questions);
  const people = named.filter((name) => (joined.get(name) ?? name) === name);
  if (people.length === 0 || taggers.source !== undefined) return joined;
  for (const session of [...(survey.hasUnnamed ? [''] : []), ...names.filter((name) => datasets.has(name))]) {
    const tagger = askWhoseSession(session, people, context, questions);
    if (tagger !== undefined) joined.set(session, tagger);
  }
  return joined;
}

/** A person who once left their name out of the address would otherwise second themselves. Undefined if overridden. */
function askWhoseSession(
  session: string,
  people: readonly string[],
  { file, taggers }: ToolContext,
  questions: Questions,
): string | undefined {
  const name = session || stemOf(file);
  const given = taggers.findOverride(file, name);
  const tagger = questions.ask({
    subject: ['unnamed session', session, ...people.toSorted()],
    file,
    text: say`Some answers come from a session that names nobody. Whose are they?`,
    examples: [],
    given,
    choices: [
      ...people.slice(0, PEOPLE_OFFERED).map((person) => offerTagger(file, name, person)),
      { ...offerTagger(file, name, name), text: say`Someone else` },
    ],
  });
  return given === undefined ? tagger : undefined;
}

/** Maps a person's sessions in several datasets to the first of them. */
function joinDatasets(
  names: readonly string[],
  { file, taggers }: ToolContext,
  questions: Questions,
): Map<string, string> {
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
