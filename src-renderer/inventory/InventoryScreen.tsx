import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { HomographView, Reading } from '../../src-main/api/types.ts';
import { useOperation } from '../state/queries.ts';
import { openDialog } from '../state/store.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { Figure } from '../concordance/Figure.tsx';
import { openLines } from '../concordance/lines.ts';
import { rate } from '../i18n/i18n.ts';
import { AnalysisFace, Collocations } from '../occurrence/AnalysisFace.tsx';
import { Answered } from '../ui/Answered.tsx';
import { Button } from '../ui/Button.tsx';
import { Grid } from '../ui/Grid.tsx';
import { Key } from '../ui/Key.tsx';
import { OneWord } from '../ui/OneWord.tsx';
import { Prose } from '../ui/Prose.tsx';
import { Word } from '../ui/Sentence.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { AnalysisDialog } from './AnalysisDialog.tsx';
import { MergeDialog } from './MergeDialog.tsx';
import { TraitList } from './Traits.tsx';
import './inventory.css';

export function InventoryScreen(): ReactNode {
  const { t } = useTranslation();
  const census = useOperation('corpus.census', {});
  return (
    <OneWord>
      {(homograph) => (
        <Sheet title={<Word>{homograph.form}</Word>} summary={t('inventory.summary')}>
          <Answered query={census}>
            {(all) => {
              const labels = all.find((entry) => entry.homograph === homograph.form)?.labels ?? [];
              const countOf = (wanted: Reading): number =>
                labels.find(({ label }) => label === wanted)?.count ?? 0;
              return <Inventory homograph={homograph} countOf={countOf} />;
            }}
          </Answered>
        </Sheet>
      )}
    </OneWord>
  );
}

function Inventory(props: { homograph: HomographView; countOf: (label: Reading) => number }): ReactNode {
  const { t } = useTranslation();
  const { form: homograph, analyses, guideline } = props.homograph;
  const typical = useOperation('inventory.collocations', { homograph }).data ?? null;
  const others = props.countOf('other');
  return (
    <Grid name="inventory">
      <ul className="slabs inventory">
        {analyses.map((analysis) => {
          const { digit, naturalShare } = analysis;
          return (
            <li key={digit} data-row>
              <span className="face">
                {digit <= 9 && <Key chord={`Digit${digit}`} />}
                <AnalysisFace analysis={analysis} analyses={analyses} />
              </span>
              <span className="muted">
                {naturalShare === null
                  ? t('inventory.noShare')
                  : t('inventory.shareOf', { share: rate(naturalShare) })}
              </span>
              <Figure filter={{ homograph, label: digit }} className="button quiet">
                {t('review.sentences', { count: props.countOf(digit) })}
              </Figure>
              <Button onClick={() => openDialog(<AnalysisDialog homograph={homograph} digit={digit} />)}>
                {t('inventory.edit')}
              </Button>
              <Button
                disabled={analyses.length < 2}
                onClick={() => openDialog(<MergeDialog homograph={homograph} digit={digit} />)}
              >
                {t('inventory.merge')}
              </Button>
              <Collocations homograph={homograph} digit={digit} collocations={typical} />
              <TraitList traits={analysis.traits} />
            </li>
          );
        })}
        {others > 0 && (
          <li data-row>
            <span className="face">{t('inventory.others', { count: others })}</span>
            <Button onClick={() => openLines({ homograph, label: 'other' }, { isOffer: true })}>
              {t('inventory.fromOthers')}
            </Button>
          </li>
        )}
      </ul>
      {analyses.length < 2 && <p className="hint">{t('inventory.tooFew')}</p>}
      <div className="actions leading" data-row>
        <CommandButton command="addAnalysis" icon={Plus} showsKey />
      </div>
      <section data-row>
        <h3>{t('review.guideline')}</h3>
        {guideline ? (
          <p className="guideline-text">
            <Prose>{guideline}</Prose>
          </p>
        ) : (
          <p className="hint">{t('inventory.noGuideline')}</p>
        )}
        <CommandButton command="guideline" showsKey />
      </section>
      <section>
        <h3>{t('glosses.title')}</h3>
        <p className="hint">{t('glosses.hint')}</p>
        <div className="actions leading" data-row>
          <CommandButton command="exportGlosses" />
          <CommandButton command="importGlosses" />
        </div>
      </section>
    </Grid>
  );
}
