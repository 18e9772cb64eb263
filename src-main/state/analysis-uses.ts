// An analysis whose addition was undone or withdrawn is kept while anything refers to it.
import type { Digit } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { AnalysisRecord } from '../corpus/stores/inventory.ts';
import type { Entry } from '../corpus/stores/log.ts';
import { say } from '../i18n/say.ts';
import { computeEditHistory, computeMappings } from './edits.ts';
import { findStandingEntries } from './review-state.ts';

const REASONS = {
  edit: (name: string) => say`The analysis ${name} stays for as long as a later edit of it stands.`,
  import: (name: string) => say`The analysis ${name} stays for as long as an import lists it.`,
  merge: (name: string) => say`The analysis ${name} stays for as long as another is merged into it.`,
  mapping: (name: string) => say`The analysis ${name} stays for as long as a parse is mapped to it.`,
  decision: (name: string) => say`The analysis ${name} stays for as long as a decision chooses it.`,
  vote: (name: string) => say`The analysis ${name} stays for as long as a vote chooses it.`,
};

/** The first thing that refers to the analysis, or null. `entries` are the inventory's. */
export function findUse(
  corpus: Corpus,
  homograph: string,
  digit: Digit,
  records: readonly AnalysisRecord[],
  entries: readonly Entry[],
): keyof typeof REASONS | null {
  const isChosen = (own: Entry[]): boolean =>
    findStandingEntries(own).some(({ act }) => 'reading' in act && act.reading === digit);
  const isKept = (record: AnalysisRecord): boolean =>
    !record.isRetired || findUse(corpus, homograph, record.digit, records, entries) !== null;
  if (records.some((record) => record.mergedInto === digit && isKept(record))) return 'merge';
  if ([...computeMappings(entries).values()].includes(digit)) return 'mapping';
  if (corpus.log.load({ homograph }).values().some(isChosen)) return 'decision';
  return corpus.votes.isChosen(homograph, digit) ? 'vote' : null;
}

/** For an undone entry that added an analysis: the message that says why the analysis is still there, or null. */
export function explainIfKept(corpus: Corpus, { homograph, act }: Entry): string | null {
  if (act.kind !== 'analysis' || act.was !== null) return null;
  const records = corpus.inventory.listRecords(homograph);
  const record = records.find(({ digit }) => digit === act.digit);
  if (!record || record.isRetired) return null;
  const entries = corpus.log.loadInventoryEntries(homograph);
  const isEdited = computeEditHistory(entries, 'analysis', act.digit).standing.length > 0;
  const use = isEdited ? 'edit' : (findUse(corpus, homograph, act.digit, records, entries) ?? 'import');
  return REASONS[use](record.pointed);
}
