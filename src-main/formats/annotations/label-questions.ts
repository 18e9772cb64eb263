// Resolves a homograph's labels with the user's answers: those given now, and those given for a file of the same shape.
import { isSameWord } from '../../hebrew/words.ts';
import { findByForm } from '../../hebrew/readings.ts';
import { formatMarked, type Sentence } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { normalizeCell, parseWholeNumber, quoteCell, RowError, toExcerpt } from '../cells.ts';
import type { ImportOverrides } from './interpretation.ts';
import type { LabelDoubt } from './label-doubts.ts';
import { formatMeaning, resolveLabels, type LabelContext, type ResolvedLabels } from './label-meanings.ts';
import { formatOptions } from './options.ts';
import type { Questions } from './questions.ts';

interface LabelUse {
  file: string;
  taggers: ReadonlySet<string>;
  example?: Sentence;
}

interface QuestionContext extends LabelContext {
  shape: string;
  overrides: NonNullable<ImportOverrides['labels']>;
  questions: Questions;
}

/** An earlier answer is used only for a label that is in doubt or not understood, and then shows as a question. */
export function resolveLabelsByAsking(
  uses: ReadonlyMap<string, LabelUse>,
  context: QuestionContext,
): ResolvedLabels {
  const { homograph, known, shape, questions } = context;
  const toSubject = (label: string): string[] => ['label', shape, homograph, label];
  const recall = (label: string): string | undefined => questions.recall(toSubject(label));
  const given = selectOverrides(uses, context);
  const answers = new Map(given);
  const unaided = resolveLabels(uses, context, new Map());
  let resolved = given.size > 0 ? resolveLabels(uses, context, answers) : unaided;

  const findDoubt = (): LabelDoubt | undefined =>
    [...resolved.doubts, ...listRecalled(resolved, known, recall)].find(({ label }) => !answers.has(label));
  // One at a time, since an answer may settle or raise another doubt.
  for (let doubt = findDoubt(); doubt; doubt = findDoubt()) {
    const { label, text, isOneOff = false } = doubt;
    const { file } = uses.get(label) as LabelUse;
    const examples = [label, ...(doubt.rivals ?? [])].flatMap((one) => {
      const example = uses.get(one)?.example;
      return example ? [[toExcerpt(formatMarked(example)), one]] : [];
    });
    const choices = doubt.choices.map(({ meaning, text }) => ({
      value: meaning,
      text,
      overrides: { labels: [{ homograph, label, meaning }] },
    }));
    const subject = toSubject(label);
    const answer = questions.ask({ subject, file, text, examples, given: undefined, choices, isOneOff });
    answers.set(label, answer);
    resolved = resolveLabels(uses, context, answers);
  }

  for (const label of given.keys()) {
    const meaning = resolved.meanings.get(label);
    const withoutIt = new Map([...answers].filter(([other]) => other !== label));
    const wasNeeded =
      recall(label) !== undefined ||
      [unaided, resolveLabels(uses, context, withoutIt)].some((one) => isUncertain(label, one));
    if (wasNeeded && meaning && !(meaning instanceof RowError))
      questions.remember(toSubject(label), formatMeaning(meaning));
  }
  for (const [label, meaning] of resolved.meanings) {
    if (!(meaning instanceof RowError)) continue;
    const option = formatOptions({ labels: [{ homograph, label, meaning: 'MEANING' }] });
    const problem = say`${meaning.message}; say what it means in the preview, or with ${option}`;
    resolved.meanings.set(label, new RowError(problem));
  }
  return resolved;
}

const isUncertain = (label: string, { meanings, doubts }: ResolvedLabels): boolean =>
  meanings.get(label) instanceof RowError || doubts.some((doubt) => doubt.label === label);

/** Each overridden label's meaning. An override for this homograph beats one for all. */
function selectOverrides(
  uses: ReadonlyMap<string, LabelUse>,
  { homograph, overrides }: QuestionContext,
): Map<string, string> {
  return new Map(
    [
      ...overrides.filter((one) => one.homograph === undefined),
      ...overrides.filter((one) => one.homograph !== undefined && isSameWord(one.homograph, homograph)),
    ]
      .map(({ label, meaning }) => [normalizeCell(label), normalizeCell(meaning)] as const)
      .filter(([label]) => uses.has(label)),
  );
}

/** The labels that are not understood but were explained before, and the digits that were explained otherwise. */
function listRecalled(
  { meanings, analyses }: ResolvedLabels,
  known: LabelContext['known'],
  recall: (label: string) => string | undefined,
): LabelDoubt[] {
  return [...meanings].flatMap(([label, meaning]) => {
    const now = meaning instanceof RowError ? undefined : formatMeaning(meaning);
    const earlier = now === undefined || parseWholeNumber(label) !== null ? recall(label) : undefined;
    const named = earlier && (findByForm(earlier, known)?.pointed ?? earlier);
    if (!earlier || named === now) return [];
    const others = now === undefined ? [...analyses.map(({ pointed }) => pointed), 'other', 'ignore'] : [now];
    return {
      label,
      text:
        now === undefined
          ? say`What does the label ${quoteCell(label)} mean?`
          : say`The label ${quoteCell(label)} is the digit of ${now}, but in an earlier file it meant ${earlier}. What does it mean here?`,
      choices: [...new Set([earlier, ...others])].map((one) => ({
        meaning: one,
        text: describeMeaning(one),
      })),
      isOneOff: now !== undefined,
    };
  });
}

function describeMeaning(meaning: string): string {
  if (meaning === 'ignore') return say`It is no vote`;
  if (meaning === 'unsure') return say`The tagger is unsure`;
  return meaning === 'other' ? say`It is a reading that is not listed` : say`It is ${meaning}`;
}
