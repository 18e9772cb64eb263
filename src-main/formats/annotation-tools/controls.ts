// Which of a project's controls hold the taggers' answers. A confidence, a note or an uploaded label is no one's vote.
import { say } from '../../i18n/say.ts';
import { parseKeyword, splitLabel } from '../annotations/label-parts.ts';
import { parseName } from '../annotations/name-words.ts';
import type { Questions } from '../annotations/questions.ts';
import { parseWholeNumber, quoteCell } from '../cells.ts';
import { roleOfField } from './fields.ts';
import type { Control } from './survey.ts';
import type { ToolContext } from './tasks.ts';

/** How well a control's name and kind suit an answer. */
const RANKS = { uploaded: 0, aside: 1, unknown: 2, typed: 3, picked: 4, namedAsAnswer: 5 };

interface Candidate extends Control {
  /** Most of its labels are pointed forms or glosses. */
  namesReadings: boolean;
  hasOnlyDigits: boolean;
  isConstant: boolean;
  rank: number;
}

/** The controls that may hold the answers, the likeliest first. If `isCertain`, they all do. */
interface Finding {
  controls: Candidate[];
  isCertain: boolean;
}

const isNumber = (label: string): boolean => parseWholeNumber(label) !== null;
const toNames = (controls: readonly Control[]): string[] => controls.map(({ name }) => name).sort();
const mayBeUploaded = ({ origins }: Control): boolean => !origins.has('picked') && !origins.has('typed');
const areExclusive = (controls: readonly Control[]): boolean =>
  controls.every(({ companions }) => controls.every(({ name }) => !companions.has(name)));
export const listExamples = (values: readonly string[]): string[] => [...new Set(values)].slice(0, 3);

function rankControl({ name, origins, isOnSpans }: Control): number {
  if (origins.has('uploaded') && !(isOnSpans && origins.has('picked'))) return RANKS.uploaded;
  if (roleOfField(name) === 'label' || name === 'accept' || name === 'cats') return RANKS.namedAsAnswer;
  const { kinds } = parseName(name);
  const kind = (['picked', 'typed'] as const).find((origin) => origins.has(origin)) ?? 'unknown';
  // A control is often named for its list, where a field of that name only holds the list.
  return RANKS[
    kinds.has('aside') || kinds.has('model') || (kinds.has('offer') && kind === 'unknown') ? 'aside' : kind
  ];
}

function toCandidate(control: Control, { isLabel }: ToolContext): Candidate {
  const { labels } = control;
  // A confidence may be "2" or "unsure" too.
  const telling = labels.filter((label) => !isNumber(label) && !parseKeyword(splitLabel(label)[0] ?? label));
  return {
    ...control,
    namesReadings: telling.length > 0 && telling.filter(isLabel).length >= telling.length / 2,
    hasOnlyDigits: telling.length === 0 && labels.some(isNumber),
    isConstant: new Set(labels).size === 1,
    rank: rankControl(control),
  };
}

function findAnswerControls(all: readonly Candidate[], { tool }: ToolContext): Finding {
  // A list of readings holds answers, whatever its name.
  const isPlausible = ({ rank, namesReadings, origins }: Candidate) =>
    rank > RANKS.aside || (rank === RANKS.aside && namesReadings && origins.has('picked'));
  const ranked = all.toSorted((a, b) => Number(b.namesReadings) - Number(a.namesReadings) || b.rank - a.rank);
  const best = ranked.find(isPlausible);
  if (!best) return { controls: ranked, isCertain: ranked.length === 0 };
  const others = ranked.filter((one) => one !== best);

  if (!best.namesReadings) {
    const isCertain =
      best.rank > RANKS.typed &&
      !(best.hasOnlyDigits && tool.hasAliases) &&
      !others.some((other) => rivalsUnknownLabels(other, best));
    return { controls: isCertain ? [best] : [best, ...others], isCertain };
  }
  const controls = [best, ...others.filter((other) => rivalsReadings(other, best))];
  // A project may have a control for each homograph, or a text box for what its list lacks.
  const areAlternatives =
    areExclusive(controls) &&
    controls.every((one) => one.namesReadings && isPlausible(one) && !mayBeUploaded(one));
  return { controls, isCertain: controls.length === 1 || areAlternatives };
}

/** Whether `other` may hold the answers, though `best` names readings. */
function rivalsReadings(other: Candidate, best: Candidate): boolean {
  const { origins, rank } = other;
  if (other.namesReadings)
    return (
      rank > RANKS.aside ||
      (best.rank < RANKS.namedAsAnswer && (origins.has('picked') || origins.has('unknown')))
    );
  // A span that always has the same label only shows the target.
  if (rank <= RANKS.unknown || (other.isOnSpans && other.isConstant)) return false;
  // Readings that may have been uploaded must be all that a person can have given.
  return rank > (mayBeUploaded(best) ? RANKS.typed : best.rank);
}

/** Whether `other` may hold the answers, where the labels of `best` do not show that they are answers. */
function rivalsUnknownLabels(other: Candidate, best: Candidate): boolean {
  if (other.namesReadings) return true;
  if (other.rank <= RANKS.aside) return best.isConstant && !other.isConstant && other.origins.has('picked');
  if (other.hasOnlyDigits && !best.hasOnlyDigits && other.rank < best.rank) return false;
  return other.rank > RANKS.unknown || best.rank < RANKS.namedAsAnswer;
}

/** The controls that name readings, for a warning about those that are not read. */
export const listPassedOver = (controls: readonly Control[], context: ToolContext): string[] =>
  toNames(controls.filter((control) => toCandidate(control, context).namesReadings));

/** The controls that hold the answers. */
export function chooseControls(
  all: readonly Control[],
  context: ToolContext,
  questions: Questions,
): Control[] {
  const { file, findOverride } = context;
  const candidates = all.map((control) => toCandidate(control, context));
  const open = candidates.filter(({ name }) => !findOverride(name));
  const named = candidates.filter(({ name }) => findOverride(name) === 'label');
  const { controls, isCertain } =
    named.length > 0 ? { controls: named, isCertain: true } : findAnswerControls(open, context);
  if (isCertain && findAnswerControls(candidates, context).isCertain) return controls;

  const toValue = (chosen: readonly Control[]) => JSON.stringify(toNames(chosen));
  const offer = (text: string, chosen: readonly Control[]) => {
    const [listed, use] = chosen.length > 0 ? [chosen, 'label' as const] : [open, 'ignore' as const];
    return {
      text,
      value: toValue(chosen),
      overrides: { columns: listed.map(({ name }) => ({ column: name, use })) },
    };
  };
  const naming = controls.filter(({ namesReadings }) => namesReadings);
  // Of controls that name readings, one that a person filled in is the likelier.
  const likeliest = naming.find((one) => !mayBeUploaded(one) && one.rank > RANKS.aside) ?? controls[0];
  const ordered = controls.toSorted((a, b) => Number(b === likeliest) - Number(a === likeliest));
  const choices = ordered.map((one) => offer(say`The answers are in ${quoteCell(one.name)}`, [one]));
  if (naming.length > 1) {
    const each = offer(say`The answers are in each of ${toNames(naming).map(quoteCell).join(', ')}`, naming);
    choices.splice(areExclusive(naming) ? 0 : choices.length, 0, each);
  }
  const none = offer(say`None of these holds answers`, []);
  const answer = questions.ask({
    subject: ['controls', ...toNames(candidates)],
    file,
    text: controls[0]?.hasOnlyDigits
      ? say`Which field holds the taggers' answers? A number there is read as the digit of an analysis in this corpus, unless you say what it means.`
      : say`Which field holds the taggers' answers?`,
    examples: controls.map(({ name, labels }) => [name, listExamples(labels).map(quoteCell).join(', ')]),
    given: isCertain ? toValue(controls) : undefined,
    choices: controls.every(({ rank }) => rank <= RANKS.aside) ? [none, ...choices] : [...choices, none],
  });
  const chosen = JSON.parse(answer) as string[];
  return all.filter(({ name }) => chosen.includes(name));
}
