// Merges another copy's analyses and guideline of one homograph. Analyses are matched by their first pointed form, and
// where the copies spell that differently, both take the same spelling.
import { isDeepStrictEqual } from 'node:util';
import type { DocumentFormatName } from '../concepts/documents.ts';
import type { Digit } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Entry } from '../corpus/stores/log.ts';
import { isUnlikeGloss, nameMeaning } from '../formats/annotations/label-doubts.ts';
import { formatOptions } from '../formats/annotations/options.ts';
import { compareAsNames } from '../hebrew/forms.ts';
import { findAnalysis, isSameAnalysis } from '../hebrew/readings.ts';
import { say } from '../i18n/say.ts';
import { applyInventoryEdits } from '../state/apply-edits.ts';
import { isBlank } from '../state/edits.ts';
import { UserError } from '../util/errors.ts';
import { renumberEntry, type DigitMapping, type InventoryReplica, type MergeContext } from './replica.ts';

/** Stages the new analyses. Returns the log entries that this copy lacks, for the caller to stage in their order. */
export function mergeInventory(
  { corpus, changeset, format, foreignChangesets }: MergeContext,
  homograph: string,
  inventory: InventoryReplica,
): { mapDigit: DigitMapping; newEntries: Entry[]; warnings: string[] } {
  const { guideline, analyses, log } = inventory;
  const digits = new Map<Digit, Digit>();
  const holders = corpus.provenance.loadAnalysisStamps(homograph);
  const warnings: string[] = [];
  const ourLog = corpus.log.loadInventoryEntries(homograph);
  const own = corpus.inventory.listRecords(homograph);
  const [ourForms, theirForms] = [
    chooseFirstForms(format, own, analyses),
    chooseFirstForms(format, analyses, own),
  ];
  changeset.stage([homograph], () => changeset.inventory.addHomograph(homograph, guideline));
  changeset.stage(analyses, (theirs) => {
    const known = corpus.inventory.listRecords(homograph);
    // An analysis from a file without history is matched by any of its forms, like a label in an import.
    const hasNoHistory = theirs.holders.length === 0 && !isEdited(log, theirs.digit);
    const bornAs = theirForms.get(theirs.digit) ?? theirs.bornAs;
    const ours =
      known.find((record) => (ourForms.get(record.digit) ?? record.bornAs) === bornAs) ??
      (hasNoHistory ? findAnalysis(format, theirs.pointed, known) : undefined);
    // A form that is taken gets a trailing space, until `applyInventoryEdits` resolves the clash on publishing.
    const pointed = known.some((record) => record.pointed === bornAs) ? `${bornAs} ` : bornAs;
    const digit =
      ours?.digit ?? changeset.inventory.createAnalysis(homograph, { ...theirs, pointed, bornAs });
    digits.set(theirs.digit, digit);
    const areBuiltApart =
      theirs.holders.length > 0 && !theirs.holders.some((stamp) => holders.get(digit)?.includes(stamp));
    if (areBuiltApart && ours) {
      const isReworded = hasEditedGloss(ourLog, ours) || hasEditedGloss(log, theirs);
      warnings.push(...checkGlosses(homograph, ours, theirs, isReworded));
    }
    if (hasNoHistory) changeset.inventory.mentionAnalysis(homograph, digit);
    for (const stamp of theirs.holders.filter((each) => !holders.get(digit)?.includes(each)))
      changeset.inventory.mentionAnalysis(homograph, digit, foreignChangesets.get(stamp));
  });
  const mapDigit: DigitMapping = (theirs) => digits.get(theirs) ?? theirs;

  const logged = new Set(ourLog.map(({ id }) => id));
  const newEntries = log
    .filter(({ id }) => !logged.has(id))
    .map((entry) => ({ ...renumberEntry(entry, mapDigit), homograph, key: null }));
  // Publishing keeps decisions waiting, and nearly all of a text's many spellings have nothing to do there.
  const isBare = guideline === null && log.length + ourLog.length === 0 && !analyses.some(isDescribed);
  if (isBare && ourForms.size === 0) return { mapDigit, newEntries, warnings };
  changeset.onPublish(() => {
    for (const [digit, bornAs] of ourForms) corpus.inventory.saveFirstForm(homograph, digit, bornAs);
    mergeDescriptions(corpus, homograph, inventory, mapDigit);
    applyInventoryEdits(corpus, homograph);
  });
  return { mapDigit, newEntries, warnings };
}

const isDescribed = ({ gloss, naturalShare, traits }: InventoryReplica['analyses'][number]): boolean =>
  ![gloss, naturalShare, ...Object.values<unknown>({ ...traits })].every(isBlank);

const isEdited = (log: readonly Pick<Entry, 'act'>[], digit: Digit): boolean =>
  log.some(({ act }) => 'digit' in act && act.digit === digit);

type Glossed = Pick<InventoryReplica['analyses'][number], 'digit' | 'pointed' | 'gloss' | 'isRetired'>;

function hasEditedGloss(log: readonly Pick<Entry, 'act'>[], { digit, gloss }: Glossed): boolean {
  const first = log.find(({ act }) => act.kind === 'analysis' && act.digit === digit)?.act;
  return first?.kind === 'analysis' && first.was?.gloss !== gloss;
}

/** An expert's edit of a gloss only rewords it. Two files' glosses may be of two words that are pointed alike. */
function checkGlosses(homograph: string, ours: Glossed, theirs: Glossed, isReworded: boolean): string[] {
  if (ours.isRetired || theirs.isRetired) return [];
  if (!ours.gloss || !theirs.gloss || !isUnlikeGloss(theirs.gloss, ours.gloss)) return [];
  const clash = say`${ours.pointed} is glossed "${ours.gloss}" here and "${theirs.gloss}" in the other copy.`;
  if (isReworded) return [say`${clash} They are taken for one analysis.`];
  const meaning = nameMeaning(ours.gloss, homograph) || `${homograph}_meaning`;
  const option = formatOptions({
    labels: [{ homograph, label: `${ours.pointed} — ${ours.gloss}`, meaning }],
  });
  throw new UserError(
    say`${clash} If that is one meaning, edit either gloss, and merge again. If it is two, withdraw the imports that brought it here, and import their files with ${option}, writing the label as they do. Choose ${meaning} wherever you had decided for ${ours.pointed}, and merge again.`,
  );
}

type Spelled = Pick<InventoryReplica['analyses'][number], 'digit' | 'bornAs' | 'formerly'>;

/**
 * The first forms that one copy's analyses change to, by digit. The choice is symmetric, so the other copy makes it
 * too. Where a copy holds two spellings as two analyses, none is changed.
 */
function chooseFirstForms(
  format: DocumentFormatName | null,
  copy: readonly Spelled[],
  other: readonly Spelled[],
): Map<Digit, string> {
  const chosen = new Map<Digit, string>();
  for (const { digit, bornAs } of copy) {
    const isSame = (form: string): boolean => isSameAnalysis(format, form, bornAs);
    const [ours = [], theirs = []] = [copy, other].map((analyses) =>
      analyses.map((one) => one.bornAs).filter(isSame),
    );
    if (ours.length > 1 || theirs.length > 1 || theirs[0] === bornAs) continue;
    // An analysis that was respelled to this word is merged into it, but only if the two are spelled alike.
    const respelled = [...(theirs.length > 0 ? copy : []), ...other].flatMap((one) =>
      isSame(one.bornAs) ? [] : one.formerly.filter(isSame),
    );
    const [best = bornAs] = (respelled.length > 0 ? respelled : [...ours, ...theirs]).sort(compareAsNames);
    if (best !== bornAs) chosen.set(digit, best);
  }
  return chosen;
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
      gloss: chooseGloss(ours, theirs),
      naturalShare: chooseValue(ours.naturalShare, theirs.naturalShare),
      traits: chooseEachField(ours.traits, theirs.traits),
    };
    if (!isDeepStrictEqual(merged, ours)) corpus.inventory.save(homograph, merged);
  }
}

/** A withdrawn import's gloss may be another word's, so it yields. */
function chooseGloss(a: Glossed, b: Glossed): string | null {
  if (a.isRetired === b.isRetired) return chooseValue(a.gloss, b.gloss);
  return a.isRetired ? (b.gloss ?? a.gloss) : (a.gloss ?? b.gloss);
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
