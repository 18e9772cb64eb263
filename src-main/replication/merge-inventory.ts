// Merges another copy's analyses and guideline of one homograph. Analyses are matched by their first pointed form.
import { isDeepStrictEqual } from 'node:util';
import type { Digit } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { hasOrHadForm } from '../corpus/stores/inventory.ts';
import type { Entry } from '../corpus/stores/log.ts';
import { applyInventoryEdits } from '../state/apply-edits.ts';
import { isBlank } from '../state/edits.ts';
import { renumberEntry, type DigitMapping, type InventoryReplica, type MergeContext } from './replica.ts';

/** Stages the new analyses. Returns the log entries that this copy lacks, for the caller to stage in their order. */
export function mergeInventory(
  { corpus, changeset, foreignChangesets }: MergeContext,
  homograph: string,
  inventory: InventoryReplica,
): { mapDigit: DigitMapping; newEntries: Entry[] } {
  const { guideline, analyses, log } = inventory;
  const digits = new Map<Digit, Digit>();
  const holders = corpus.provenance.loadAnalysisStamps(homograph);
  changeset.stage([homograph], () => changeset.inventory.addHomograph(homograph, guideline));
  changeset.stage(analyses, (theirs) => {
    const known = corpus.inventory.listRecords(homograph);
    // An analysis from a file without history is matched by any of its forms, like a label in an import.
    const hasNoHistory =
      theirs.holders.length === 0 && !log.some(({ act }) => 'digit' in act && act.digit === theirs.digit);
    const ours =
      known.find(({ bornAs }) => bornAs === theirs.bornAs) ??
      known.find((record) => hasNoHistory && hasOrHadForm(record, theirs.pointed));
    // A form that is taken gets a trailing space, until `applyInventoryEdits` resolves the clash on publishing.
    const pointed = known.some((own) => own.pointed === theirs.bornAs) ? `${theirs.bornAs} ` : theirs.bornAs;
    const digit = ours?.digit ?? changeset.inventory.createAnalysis(homograph, { ...theirs, pointed });
    digits.set(theirs.digit, digit);
    if (hasNoHistory) changeset.inventory.mentionAnalysis(homograph, digit);
    for (const stamp of theirs.holders.filter((each) => !holders.get(digit)?.includes(each)))
      changeset.inventory.mentionAnalysis(homograph, digit, foreignChangesets.get(stamp));
  });
  const mapDigit: DigitMapping = (theirs) => digits.get(theirs) ?? theirs;

  const logged = new Set(corpus.log.loadInventoryEntries(homograph).map(({ id }) => id));
  const newEntries = log
    .filter(({ id }) => !logged.has(id))
    .map((entry) => ({ ...renumberEntry(entry, mapDigit), homograph, key: null }));
  changeset.onPublish(() => {
    mergeDescriptions(corpus, homograph, inventory, mapDigit);
    applyInventoryEdits(corpus, homograph);
  });
  return { mapDigit, newEntries };
}

/** Merges the fields that came with an import, and so have no log entry to order them by. */
function mergeDescriptions(
  corpus: Corpus,
  homograph: string,
  { guideline, analyses }: InventoryReplica,
  mapDigit: DigitMapping,
): void {
  const ourGuideline = corpus.inventory.loadGuideline(homograph);
  corpus.inventory.saveGuideline(homograph, chooseValue(ourGuideline, guideline));
  for (const ours of corpus.inventory.listRecords(homograph)) {
    const theirs = analyses.find(({ digit }) => mapDigit(digit) === ours.digit) ?? ours;
    const merged = {
      ...ours,
      gloss: chooseValue(ours.gloss, theirs.gloss),
      naturalShare: chooseValue(ours.naturalShare, theirs.naturalShare),
      traits: chooseEachField(ours.traits, theirs.traits),
    };
    if (!isDeepStrictEqual(merged, ours)) corpus.inventory.save(homograph, merged);
  }
}

/** Prefers the value that is not blank, then the lesser, so that both copies choose alike. */
function chooseValue<Value>(a: Value, b: Value): Value {
  return isBlank(a) || (!isBlank(b) && JSON.stringify(b) < JSON.stringify(a)) ? b : a;
}

function chooseEachField<Fields extends object>(a: Fields, b: Fields): Fields {
  const merged = { ...a };
  for (const name of Object.keys(a) as (keyof Fields)[]) merged[name] = chooseValue(a[name], b[name]);
  return merged;
}
