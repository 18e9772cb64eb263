// An analysis takes a cleaner pointing from a later file, so that its name does not depend on which came first.
import type { LabelInterpretation } from '../../formats/annotations/interpretation.ts';
import { findPointedWord } from '../../formats/annotations/label-parts.ts';
import { cleanForm, compareAsNames, compareForms } from '../../hebrew/forms.ts';
import { unpoint } from '../../hebrew/points.ts';
import { applyInventoryEdits } from '../../state/apply-edits.ts';
import type { ImportContext } from '../context.ts';

/** A name keeps its letters, plene ones too. One that the expert has edited stays as it is. */
export function stageCleanerNames(
  { corpus, changeset }: ImportContext,
  labels: readonly LabelInterpretation[],
): void {
  for (const { homograph, label, meaning } of labels) {
    const form = findPointedWord(label)?.normalize();
    if (!form || form === meaning || form !== cleanForm(form)) continue;
    changeset.onPublish(() => {
      const [record, rival] = corpus.inventory
        .listRecords(homograph)
        .filter(({ pointed, bornAs }) =>
          [pointed, bornAs].some((name) => compareForms(name, form) === 'same'),
        );
      if (!record || rival || record.formerly.length > 0) return;
      if (unpoint(form) !== unpoint(record.bornAs) || compareAsNames(form, record.bornAs) >= 0) return;
      corpus.inventory.saveFirstForm(homograph, record.digit, form);
      applyInventoryEdits(corpus, homograph);
    });
  }
}
