import type { ReactNode } from 'react';
import type { Change, Digit, OccurrenceView } from '../../src-main/api/types.ts';
import { LONGEST_TEXTS, NO_TRAITS } from '../../src-main/concepts/index.ts';
import { listTelltales } from '../../src-main/hebrew/plene.ts';
import { fetchSelection, finishBulk } from '../concordance/acts.ts';
import { selectedCount, useLines } from '../concordance/store.ts';
import { plural, say } from '../i18n/say.ts';
import { moveCursor } from '../occurrence/decisions.ts';
import { useAnalyses } from '../state/homographs.ts';
import { closeDialog, hasDocuments, useApp } from '../state/store.ts';
import { byUnit } from '../state/wording.ts';
import { commitEdit } from '../state/writes.ts';
import { Button } from '../ui/Button.tsx';
import { useDraft } from '../ui/draft.ts';
import { Field } from '../ui/Field.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { PercentField } from '../ui/PercentField.tsx';
import { SentenceText, Word } from '../ui/Sentence.tsx';
import { ParseFields } from './ParseFields.tsx';
import { PointingPalette } from './PointingPalette.tsx';
import { formatTraits, TraitFields, parseTraits } from './Traits.tsx';
import './inventory.css';

export interface AnalysisRequest {
  homograph: string;
  /** The analysis to edit. Absent for a new analysis. */
  digit?: number;
  /** What the new analysis is chosen for, in the same act. */
  chosenFor?: OccurrenceView | 'selection' | undefined;
  /** Like `chosenFor`, for sentences that seem to share a reading. The likeliest pointing comes first. */
  proposal?: {
    pointings: string[];
    sentences: OccurrenceView[];
    onAdded: (digit: Digit, change: Change) => void;
  };
}

/** Removes the floating-point error of scaling by 100. */
const trimRoundingError = (value: number): number => Number(value.toPrecision(12));

export function AnalysisDialog({ homograph, digit, chosenFor, proposal }: AnalysisRequest): ReactNode {
  const analyses = useAnalyses(homograph);
  const old = analyses.find((analysis) => analysis.digit === digit);
  const rivals = analyses.filter((analysis) => analysis !== old).map((analysis) => analysis.pointed);
  const selected = useLines(selectedCount);
  const isParse = useApp(({ overview }) => overview?.format === 'treebank');
  const saved = {
    pointed: old?.pointed ?? proposal?.pointings[0] ?? (isParse ? rivals[0] : undefined) ?? homograph,
    gloss: old?.gloss ?? '',
    share: typeof old?.naturalShare === 'number' ? String(trimRoundingError(100 * old.naturalShare)) : '',
    traits: formatTraits(old?.traits ?? NO_TRAITS),
  };
  const [draft, setDraft] = useDraft(['analysis', homograph, digit ?? saved.pointed], saved);
  const { pointed, gloss, share, traits } = draft.value;
  const edit = (changes: Partial<typeof saved>): void => setDraft({ ...draft.value, ...changes });

  async function save(): Promise<void> {
    const description = {
      pointed,
      gloss,
      naturalShare: share === '' ? null : trimRoundingError(Number(share) / 100),
      traits: parseTraits(traits),
    };
    if (digit !== undefined) await commitEdit('inventory.edit', { homograph, digit, description });
    else {
      const sentences =
        chosenFor === 'selection' ? await fetchSelection() : chosenFor ? [chosenFor] : proposal?.sentences;
      const change = await commitEdit('inventory.add', {
        homograph,
        description,
        ids: sentences?.map(({ id }) => id),
      });
      if (chosenFor === 'selection') finishBulk(change);
      else if (chosenFor) moveCursor(1);
      const added = change.occurrences[0]?.label;
      if (typeof added === 'number') proposal?.onAdded(added, change);
    }
    draft.forget();
    closeDialog();
  }

  return (
    <FormDialog
      title={digit === undefined ? say`New analysis` : say`Edit the analysis`}
      submit={say`Save`}
      onSubmit={save}
      draft={draft}
      layout={isParse ? 'wide' : 'form'}
    >
      {chosenFor && <ChosenFor count={chosenFor === 'selection' ? selected : 1} />}
      {typeof chosenFor === 'object' && <SentenceText sentence={chosenFor.sentence} />}
      {proposal && <ChosenFor count={proposal.sentences.length} />}
      {proposal && proposal.pointings.length > 1 && (
        <div className="proposals" role="group" aria-label={say`Proposed`}>
          {proposal.pointings.map((form) => (
            <Button key={form} aria-pressed={form === pointed} onClick={() => edit({ pointed: form })}>
              <Word>{form}</Word>
            </Button>
          ))}
        </div>
      )}
      {isParse ? (
        <ParseFields
          key={String(draft.isRestored)}
          name={pointed}
          onChange={(pointed) => edit({ pointed })}
        />
      ) : (
        <PointingPalette text={pointed} onChange={(pointed) => edit({ pointed })} />
      )}
      {!hasDocuments() && (
        <div className="field-pair">
          <Field
            label={say`Gloss (optional)`}
            value={gloss}
            onChange={(gloss) => edit({ gloss })}
            maxLength={LONGEST_TEXTS.gloss}
          />
          <PercentField
            label={say`Share in natural text, % (optional)`}
            value={share}
            onChange={(share) => edit({ share })}
            required={false}
          />
        </div>
      )}
      {!hasDocuments() && (
        <TraitFields
          texts={traits}
          onChange={(traits) => edit({ traits })}
          proposed={listTelltales(pointed, homograph, rivals)}
        />
      )}
    </FormDialog>
  );
}

function ChosenFor({ count }: { count: number }): ReactNode {
  return (
    <p>
      {plural(
        count,
        byUnit(say`It will be chosen for this sentence.`, say`It will be chosen for this word.`),
        byUnit(
          say`It will be chosen for the ${count} selected sentences.`,
          say`It will be chosen for the ${count} selected words.`,
        ),
      )}
    </p>
  );
}
