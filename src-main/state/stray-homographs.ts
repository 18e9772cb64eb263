// Earlier versions took a copy of a homograph's gold folder, such as עם_old, for a homograph of its own.
import { hash } from 'node:crypto';
import type { Corpus } from '../corpus/corpus.ts';
import type { Entry } from '../corpus/stores/log.ts';
import { fitsGoldFolder, isNamedAfter } from '../formats/gold-files/stray-copies.ts';
import { isPointed } from '../hebrew/points.ts';
import { isReversal } from './undo-index.ts';

/** The homograph that this one is named after, if its analyses are that one's forms and none of its own. */
export function findOriginalHomograph(corpus: Corpus, form: string): string | undefined {
  if (!/[א-ת]/.test(form) || !/[^א-ת]/.test(form)) return undefined;
  if (corpus.documents.findFormat() !== null) return undefined;
  const names = corpus.inventory.listRecords(form).map(({ pointed }) => pointed);
  const isFitted = (homograph: string): boolean =>
    names.some((name) => isPointed(name) && fitsGoldFolder(name, homograph));
  if (isFitted(form)) return undefined;
  return corpus.inventory.listForms().find((other) => isNamedAfter(form, other) && isFitted(other));
}

/** The entries on a stray homograph's sentences that the original lacks, under the ids that they get there. */
export function listEntriesToCarry(corpus: Corpus, stray: string, original: string): Entry[] {
  const loadLog = (homograph: string): Entry[] =>
    [...corpus.log.load({ homograph, withWithdrawn: true }).values()].flat();
  const entries = loadLog(stray).sort((a, b) => a.position - b.position);
  const left = new Set<string>();
  for (const entry of entries)
    if (isAboutCopy(entry) || (isReversal(entry) && entry.supersedes.some((id) => left.has(id))))
      left.add(entry.id);
  const carried = new Set(loadLog(original).map(({ id }) => id));
  return entries
    .filter(({ id }) => !left.has(id) && !carried.has(toCarriedId(id)))
    .map((entry) => ({
      ...entry,
      id: toCarriedId(entry.id),
      batch: toCarriedId(entry.batch),
      supersedes: entry.supersedes.filter((id) => !left.has(id)).map(toCarriedId),
    }));
}

/** An edit of the copy's text, or its exclusion as a duplicate, says nothing of the original. */
const isAboutCopy = ({ act }: Entry): boolean =>
  act.kind === 'text' || (act.kind === 'exclude' && act.reason === 'duplicate');

/** The same in every copy of the corpus, so that an act is carried once. */
const toCarriedId = (id: string): string => hash('sha256', id).slice(0, 32);

/** Whether it is a stray homograph on which no person's vote stands, and whose acts the original has. */
export function isEmptiedStray(corpus: Corpus, form: string): boolean {
  const original = findOriginalHomograph(corpus, form);
  if (original === undefined) return false;
  const isVotedOn = corpus.votes
    .load({ homograph: form, withWithdrawn: true })
    .values()
    .some((votes) => votes.some(({ source }) => source.kind === 'gold' || source.kind === 'tagger'));
  return !isVotedOn && listEntriesToCarry(corpus, form, original).length === 0;
}
